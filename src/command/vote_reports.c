#include "command/vote_reports.h"

#include "base/memory.h"
#include "report/vote_story.h"

#include <stdlib.h>

void return_to_vote(const Call *call)
{
    call->workspace->activity = ACTIVITY_VOTE;
    display_show(call->display, &vote_view);
}

void report_position(Report *report, const Run *run)
{
    report_integer(report, "block", run_finished_block(run));
    report_integer(report, "column", run->position.column);
    report_boolean(report, "done", run_done(run));
    report_integer(report, "violated", run_violated(run));
    report_boolean(report, "solved", run_solved(run));

    Standings standings = standings_of(run);
    Text story = {0};
    vote_story(&story, &standings, false);
    report_echo(report, "%s", text_string(&story));
    text_free(&story);
    standings_free(&standings);
}

void report_schedule_fields(Report *report, const Schedule *schedule)
{
    json_t *blocks = json_array(), *voters = json_array();
    for (uint32_t block = 0; block < schedule->count; block++) {
        json_array_append_new(blocks, json_integer(schedule->blocks[block].columns));
        json_array_append_new(voters, json_integer(schedule->blocks[block].voters));
    }
    report_set(report, "blocks", blocks);
    report_set(report, "voters", voters);
}

json_t *value_signs(const int8_t *weights, size_t count)
{
    char *signs = NEW(char, count + 1);
    for (size_t i = 0; i < count; i++)
        signs[i] = weights[i] > 0 ? '+' : '-';
    json_t *value = json_string(signs);
    free(signs);
    return value;
}
