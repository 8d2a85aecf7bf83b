#include "vote/drift.h"

#include <gsl/gsl_randist.h>
#include <math.h>

double drift_of_majority(uint32_t k)
{
    return gsl_ran_binomial_pdf((k - 1) / 2, 0.5, k - 1);
}

/* P(Binomial(n, p) ≤ most). GSL's own cdf gives up near the mean of a large n. */
static double binomial_cdf(int64_t most, double p, uint32_t n)
{
    const double mean = n * p, reach = 40 * sqrt(mean * (1 - p)) + 40;
    if (most >= n || (double)most > mean + reach)
        return 1;
    double total = 0;
    for (int64_t count = most; count >= 0; count--) {
        const double term = gsl_ran_binomial_pdf((unsigned)count, p, n);
        total += term;
        if ((double)count < mean && term <= total * 1e-17)
            break;
    }
    return fmin(total, 1);
}

double drift_expected_violations(uint32_t n, uint32_t k, int32_t margin)
{
    /* 2a − n < margin, for a agreements. */
    const int64_t most = (int64_t)floor(((double)margin + n - 1) / 2);
    return k * binomial_cdf(most, (1 + drift_of_majority(k)) / 2, n);
}
