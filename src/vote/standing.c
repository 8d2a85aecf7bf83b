#include "vote/standing.h"

#include "base/memory.h"
#include "vote/outlook.h"

#include <stdlib.h>

static uint32_t voting_flags(const Standings *standings, uint32_t row)
{
    const Round *round = standings->round;
    const bool votes = bits_get(round->voters, row);
    uint32_t flags = votes ? ROW_VOTES : 0;
    if (standings->block > 0 && votes != bits_get(round[-1].voters, row))
        flags |= votes ? ROW_JOINED : ROW_LEFT;
    if (round->forced && round->forced[row])
        flags |= ROW_FORCED;
    else if (round->tied_out > 0 && standings->before[row] == round->cutoff)
        flags |= votes ? ROW_TIED_IN : ROW_TIED_OUT;
    return flags;
}

Standings standings_of(const Run *run)
{
    Election *election = run->election;
    const int32_t block = run_current_block(run);
    const Outlook *outlook = election_outlook(election);
    const bool plain =
        election->round_count == 1 && !election->settings.rule && !election->forced_weights;
    const int32_t *majority = plain ? NULL : outlook->majority_sums;
    const Standings standings = {
        .run = run,
        .block = block,
        .round = block < 0 ? NULL : &election->rounds[block],
        .before = election_sums_before(election, (uint32_t)MAX(block, 0)),
        .outlook = outlook,
        .majority_sums = majority,
        .k = election->patterns->k,
        .rows = NEW(uint16_t, election->patterns->k),
    };

    for (uint32_t row = 0; row < standings.k; row++) {
        const bool violated = run->sums[row] < election->margin;
        uint32_t flags = violated ? ROW_VIOLATED : 0;
        if (violated != (standings.before[row] < election->margin))
            flags |= violated ? ROW_LOST : ROW_RESCUED;
        if (majority && majority[row] < election->margin)
            flags |= ROW_FAILS_MAJORITY;
        standings.rows[row] =
            (uint16_t)(flags | (standings.round ? voting_flags(&standings, row) : 0));
    }
    return standings;
}

void standings_free(Standings *standings)
{
    free(standings->rows);
    standings->rows = NULL;
}

uint32_t standings_count(const Standings *standings, uint32_t flags)
{
    uint32_t count = 0;
    for (uint32_t row = 0; row < standings->k; row++)
        count += (standings->rows[row] & flags) != 0;
    return count;
}
