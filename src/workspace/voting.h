/* The vote's part of the workspace: what was asked for, and the run that follows from it. */
#ifndef HALFCUBE_WORKSPACE_VOTING_H
#define HALFCUBE_WORKSPACE_VOTING_H

#include "vote/run.h"

typedef struct Voting {
    Patterns *patterns;
    VoteSettings settings;
    ScheduleSource source;
    uint32_t wanted_blocks; /* under auto; 0 leaves the number to it */
    Schedule schedule;      /* resolved, whatever its source */
    Run run;
    StepUnit unit; /* of the last step, which an empty line repeats */
} Voting;

/* The worked instance: data/examples/worked.hc. */
void voting_init(Voting *voting);
void voting_init_copy(Voting *voting, const Voting *original);
void voting_clear(Voting *voting);

/* Resolves the schedule afresh and rewinds. Call it after changing any field above `run`. */
void voting_restart(Voting *voting);

/* Takes over the reference and restarts. True if that cost the user their own schedule. */
bool voting_replace_patterns(Voting *voting, Patterns *patterns);

/* Takes over the schedule and restarts. */
void voting_use_own_schedule(Voting *voting, Schedule schedule);

#endif
