#include "vote/voters.h"

#include "base/memory.h"

#include <stdlib.h>

enum { FAR_SUM = 1000000000 }; /* beyond every sum and every threshold */

/* Ties at the cut-off go to the lower row numbers. */
static void choose_lowest(Round *round, const int32_t *sums, uint32_t k)
{
    round->cutoff = sums_select(sums, k, round->voter_count);
    round->tied_in = round->voter_count - sums_count_below(sums, k, round->cutoff);
    uint32_t places = round->tied_in;
    for (uint32_t first = 0; first < k; first += 64) {
        const uint32_t count = MIN(k - first, 64);
        uint64_t *voters = &round->voters[first / 64];
        *voters = sums_mark_below(sums + first, count, round->cutoff);
        uint64_t tied = sums_mark_below(sums + first, count, round->cutoff + 1) ^ *voters;
        for (; tied && places > 0; tied &= tied - 1, places--)
            *voters |= tied & -tied;
        round->tied_out += (uint32_t)__builtin_popcountll(tied);
    }
}

static void choose_below(Round *round, const int32_t *sums, uint32_t k, int32_t threshold)
{
    round->cutoff = threshold - 1;
    round->voter_count = sums_count_below(sums, k, threshold);
    for (uint32_t first = 0; first < k; first += 64)
        round->voters[first / 64] = sums_mark_below(sums + first, MIN(k - first, 64), threshold);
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
