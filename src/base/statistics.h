/* Intervals for simulated rates. */
#ifndef HALFCUBE_BASE_STATISTICS_H
#define HALFCUBE_BASE_STATISTICS_H

#include <math.h>
#include <stdint.h>

#define Z_95 1.959963984540054

typedef struct Interval {
    double low, high;
} Interval;

/* Wilson's 95% score interval. */
static inline Interval wilson_interval(uint64_t successes, uint64_t trials)
{
    const double n = (double)trials, s = (double)successes, z2 = Z_95 * Z_95;
    const double reach = trials ? Z_95 * sqrt(s * (n - s) / n + z2 / 4) : 0;
    return (Interval){successes == 0 ? 0 : (s + z2 / 2 - reach) / (n + z2),
                      successes == trials ? 1 : (s + z2 / 2 + reach) / (n + z2)};
}

#endif
