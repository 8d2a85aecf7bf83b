/* A report's table as CSV. */
#ifndef HALFCUBE_REPORT_CSV_H
#define HALFCUBE_REPORT_CSV_H

#include "report/report.h"

#include <stdio.h>

/* The first table, headed by its keys. False if there is none. */
bool report_write_csv(const Report *report, FILE *stream);

#endif
