/* Practical schedules. The constants come from simulation, at n from 25 to 10001 and κ from −0.5
 * to 2, on seeds from 100000 up; the published rates are measured on other seeds. */
#include "vote/schedule.h"

#include "base/memory.h"
#include "vote/drift.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

static const double accepted_failures = 0.02; /* "suffice" means about 98 runs in 100 */

static double bounded_kappa(const VoteSettings *settings)
{
    const double kappa = fmpq_get_d(settings->kappa);
    return CLAMP(kappa, -1.5, 100);
}

/* A row's drift over the margin under plain majority, as a share of what would make all safe. */
static double head_start(uint32_t n, uint32_t k, const VoteSettings *settings)
{
    const double drift = sqrt(2 * (double)n / (M_PI * k)) - 0.85 * bounded_kappa(settings);
    return drift / gsl_cdf_ugaussian_Qinv(accepted_failures / k);
}

/* Algorithm 3's threshold halves from block to block, so the blocks must shrink about as fast. */
static double adaptive_columns_left(uint32_t n, const VoteSettings *settings, uint32_t block)
{
    return settings->threshold == THRESHOLD_PAPER ? n * 0.32 * pow(0.52, block)
                                                  : n * 0.5 * pow(0.55, block);
}

static uint32_t blocks_needed(uint32_t n, uint32_t k, const VoteSettings *settings)
{
    if (drift_expected_violations(n, k, settings_margin(settings, n)) <= accepted_failures)
        return 1;
    static const double least_head_start[] = {0.77, 0.66, 0.56, 0.51, 0.46}; /* for 2, 4, 8... */
    const double start = head_start(n, k, settings);
    uint32_t count = 2;
    for (size_t i = 0; i < COUNT_OF(least_head_start) && start < least_head_start[i]; i++)
        count *= 2;
    if (settings->algorithm != ALGORITHM_ADAPTIVE)
        return MIN(count, MAX(n / 4, 2));

    uint32_t to_last_column = 2;
    while (adaptive_columns_left(n, settings, to_last_column - 1) >= 1)
        to_last_column++;
    return MIN(4 * count, to_last_column);
}

Schedule schedule_auto(uint32_t n, uint32_t k, const VoteSettings *settings, uint32_t count)
{
    Schedule schedule = schedule_even(n, k, count ? count : blocks_needed(n, k, settings));
    uint32_t left = n;
    for (uint32_t block = 0; block < schedule.count; block++) {
        const uint32_t later = schedule.count - 1 - block; /* each keeps at least a column */
        const double wanted = settings->algorithm == ALGORITHM_ADAPTIVE
                                  ? adaptive_columns_left(n, settings, block)
                                  : n * pow((double)later / schedule.count, 3.5) + later;
        const uint32_t after = later == 0 ? 0 : CLAMP((uint32_t)wanted, later, left - 1);
        schedule.blocks[block].columns = left - after;
        left = after;
    }
    schedule_choose_voters(&schedule, n, k, settings);
    return schedule;
}

/* A wider margin keeps more rows in danger for longer, so their number falls more slowly. Odd
 * counts cannot tie. */
void schedule_choose_voters(Schedule *schedule, uint32_t n, uint32_t k,
                            const VoteSettings *settings)
{
    const double power = 1 / (1 + 0.3 * bounded_kappa(settings));
    uint32_t left = n;
    for (uint32_t block = 0; block < schedule->count; block++) {
        const uint32_t odd = (uint32_t)(0.9 * k * pow((double)left / n, power)) | 1;
        schedule->blocks[block].voters = block == 0 ? k : MIN(odd, k);
        left -= schedule->blocks[block].columns;
    }
}
