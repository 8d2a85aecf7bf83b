#include "workspace/history.h"

#include "base/memory.h"

#include <stdlib.h>

enum { SHELVED_FROM_BYTES = 1 << 22 };

struct Moment {
    Workspace *state; /* without stacks of its own */
    Change change;    /* between it and the state above it */
    Moment *next;
    uint32_t references;
};

Moment *history_retain(Moment *moment)
{
    if (moment)
        moment->references++;
    return moment;
}

void history_release(Moment *moment)
{
    while (moment && --moment->references == 0) {
        Moment *next = moment->next;
        workspace_free(moment->state);
        free(moment);
        moment = next;
    }
}

static void set_stacks(Workspace *workspace, Moment *past, Moment *future)
{
    history_release(workspace->past);
    history_release(workspace->future);
    workspace->past = past;
    workspace->future = future;
}

static Moment *push(Moment *stack, const Workspace *state, Change change)
{
    const Moment moment = {workspace_copy(state), change, history_retain(stack), 1};
    set_stacks(moment.state, NULL, NULL);
    return memory_copy(&moment, 1, sizeof moment);
}

/* Shelves the large runs that the present does not share, and drops what is past the limits. The
 * newest moment always stays. Neither changes what a remaining moment means. */
static void economise(Moment *stack, const Workspace *present)
{
    size_t bytes = 0, steps = 0;
    const Workspace *newer = present;
    for (Moment *moment = stack; moment; newer = moment->state, moment = moment->next) {
        Voting *voting = &moment->state->voting;
        if (voting->run.election != present->voting.run.election &&
            voting_bytes_apart(voting, &present->voting) >= SHELVED_FROM_BYTES)
            voting_shelve(voting);
        bytes += workspace_bytes_apart(moment->state, newer);
        if (++steps == HISTORY_MAX_STEPS || bytes > HISTORY_MAX_BYTES) {
            history_release(moment->next);
            moment->next = NULL;
        }
    }
}

void history_record(Workspace *after, const Workspace *before, Change change)
{
    set_stacks(after, push(before->past, before, change), NULL);
    economise(after->past, after);
}

bool history_travel(Workspace *workspace, bool forwards, Change *change, const Progress *progress,
                    Error *error)
{
    const Moment *target = forwards ? workspace->future : workspace->past;
    if (!target)
        return fail(error, "there is nothing to %s", forwards ? "redo" : "undo");
    Workspace *state = workspace_copy(target->state);
    const bool ok = voting_wake(&state->voting, &workspace->voting, progress, error);
    if (ok) {
        *change = target->change;
        Moment *behind = push(forwards ? workspace->past : workspace->future, workspace, *change);
        Moment *ahead = history_retain(target->next);
        set_stacks(state, forwards ? behind : ahead, forwards ? ahead : behind);
        workspace_swap(workspace, state);
        economise(behind, workspace);
    }
    workspace_free(state);
    return ok;
}
