/* What the families of voting commands share. */
#ifndef HALFCUBE_COMMAND_VOTE_REPORTS_H
#define HALFCUBE_COMMAND_VOTE_REPORTS_H

#include "command/command.h"

/* Makes the vote what is shown and what `step` drives. */
void return_to_vote(const Call *call);

/* The fields block, column, done, violated and solved, and the story. */
void report_position(Report *report, const Run *run);

/* The fields blocks and voters. */
void report_schedule_fields(Report *report, const Schedule *schedule);

/* A string of + and - */
json_t *value_signs(const int8_t *weights, size_t count);

#endif
