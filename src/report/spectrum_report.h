/* A spectrum as its weight by degree and its largest terms. */
#ifndef HALFCUBE_REPORT_SPECTRUM_REPORT_H
#define HALFCUBE_REPORT_SPECTRUM_REPORT_H

#include "planes/spectrum.h"
#include "report/report.h"

enum { SPECTRUM_LISTED = 4096 };

/* Of a transformed table. Sets n, degree, nonzero, weights (by degree) and terms. The terms are
 * the `top` largest; with `top` 0, all of them up to SPECTRUM_LISTED, or else a few. */
void report_spectrum(Report *report, const Spectrum *spectrum, uint32_t top);

#endif
