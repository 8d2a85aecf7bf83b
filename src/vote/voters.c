#include "vote/voters.h"

#include "base/memory.h"

#include <stdlib.h>

enum { FAR_SUM = 1000000000 }; /* beyond every sum and every threshold */

/* Ties at the cut-off go to the lower row numbers. */
static void choose_lowest(Round *round, const int32_t *sums, uint32_t k)
{
    round->cutoff = sums_select(sums, k, round->voter_count);
    const uint32_t places = round->voter_count - sums_count_below(sums, k, round->cutoff);
    uint32_t tied = 0;
    for (uint32_t first = 0; first < k; first += 64) {
        uint64_t word = 0;
        for (uint32_t row = first; row < MIN(first + 64, k); row++) {
            const bool on_cutoff = sums[row] == round->cutoff;
            word |= (uint64_t)((sums[row] < round->cutoff) | (on_cutoff & (tied < places)))
                    << (row - first);
            tied += on_cutoff;
        }
        round->voters[first / 64] = word;
    }
    round->tied_in = places;
    round->tied_out = tied - places;
}

static void choose_below(Round *round, const int32_t *sums, uint32_t k, int32_t threshold)
{
    round->cutoff = threshold - 1;
    round->voter_count = sums_count_below(sums, k, threshold);
    for (uint32_t row = 0; row < k; row++)
        bits_include(round->voters, row, sums[row] < threshold);
}

/* A forced voter takes one of EMR's places, so it displaces the highest of those who would vote. */
static int32_t *sums_with_forcing(Round *round, const int32_t *sums, uint32_t k)
{
    int32_t *keys = memory_copy(sums, k, sizeof *sums);
    for (uint32_t row = 0; row < k; row++)
        keys[row] = round->forced[row] ? -round->forced[row] * FAR_SUM : sums[row];
    round->voter_count = CLAMP(round->voter_count, sums_count_below(keys, k, 1 - FAR_SUM),
                               sums_count_below(keys, k, FAR_SUM));
    return keys;
}

void voters_choose(const Election *election, uint32_t block, Round *round)
{
    const uint32_t n = election->patterns->n, k = election->patterns->k;
    const int32_t *sums = election_sums_before(election, block);
    round->voters = patterns_row_set(election->patterns);
    if (!election_selects(election, block)) {
        choose_below(round, sums, k, INT32_MAX);
        return;
    }
    round->forced = overrides_for_voters(&election->overrides, k, block);
    int32_t *keys = round->forced ? sums_with_forcing(round, sums, k) : NULL;
    if (election->settings.algorithm == ALGORITHM_ADAPTIVE)
        choose_below(round, keys ? keys : sums, k,
                     settings_threshold(&election->settings, n, block));
    else if (round->voter_count > 0)
        choose_lowest(round, keys ? keys : sums, k);
    if (round->cutoff == -FAR_SUM ||
        (round->voter_count == 0 && election->settings.algorithm == ALGORITHM_EMR))
        round->cutoff = sums_range(sums, k).low - 1; /* no row was low enough to get a place */
    free(keys);
}
