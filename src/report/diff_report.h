/* Where one finished election first parts from another of the same size, and what that cost. */
#ifndef HALFCUBE_REPORT_DIFF_REPORT_H
#define HALFCUBE_REPORT_DIFF_REPORT_H

#include "report/report.h"
#include "vote/election.h"

void report_diff(Report *report, const Election *pinned, const Election *present);

#endif
