/* A sweep as a plot, a table and a sentence. */
#ifndef HALFCUBE_REPORT_SWEEP_REPORT_H
#define HALFCUBE_REPORT_SWEEP_REPORT_H

#include "capacity/sweep.h"
#include "report/plot.h"
#include "report/report.h"

void sweep_plot(const Sweep *sweep, Plot *plot);

/* The table "points". */
void sweep_tabulate(const Sweep *sweep, Report *report);

/* That table, and the fields "curves" and "partial". */
void sweep_report(const Sweep *sweep, Report *report);

void sweep_story(const Sweep *sweep, Text *text, bool brief);

/* A measured rate with Wilson's interval. */
void plot_rate(Plot *plot, double x, int64_t successes, int64_t trials);

#endif
