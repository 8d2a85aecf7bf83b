/* The debugger's answers: a table, and then the cause in a sentence. */
#ifndef HALFCUBE_REPORT_WHY_REPORT_H
#define HALFCUBE_REPORT_WHY_REPORT_H

#include "report/report.h"
#include "vote/election.h"

/* Over the first `blocks` blocks, which must be finished. */
void report_why_row(Report *report, const Election *election, uint32_t row, uint32_t blocks);

/* The column must be decided. */
void report_why_column(Report *report, const Election *election, uint32_t column);

#endif
