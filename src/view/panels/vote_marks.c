#include "view/panels/vote_panels.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void draw_voter_mark(Pane pane, int32_t x, int32_t y, uint32_t flags)
{
    if (flags & ROW_VOTES)
        pane_print(pane, x, y, ROLE_VOTER, "%3s►", flags & ROW_JOINED ? "new" : "");
    else if (flags & ROW_LEFT)
        pane_print(pane, x, y, ROLE_FAINT, "out");
}

void draw_state_mark(Pane pane, int32_t x, int32_t y, uint32_t flags)
{
    if (flags & ROW_VIOLATED)
        pane_print(pane, x, y, ROLE_BAD, "✗");
    else if (flags & ROW_RESCUED)
        pane_print(pane, x, y, ROLE_GOOD, "✓");
}

int32_t digit_count(int64_t largest)
{
    return (int32_t)strlen(label_format("%" PRId64, largest).text);
}

int32_t sum_width(const Standings *standings)
{
    const SumRange range = standings->outlook->range;
    return 1 + digit_count(MAX(abs(range.low), abs(range.high)));
}
