/* What the families of voting commands share. */
#ifndef HALFCUBE_COMMAND_VOTE_REPORTS_H
#define HALFCUBE_COMMAND_VOTE_REPORTS_H

#include "command/command.h"

#define ROW_PARAM(needed)                                                                          \
    {                                                                                              \
        "R", PARAM_INTEGER, .help = "a row, from 1", .required = (needed), .low = 1,               \
                            .high = INT32_MAX                                                      \
    }
#define COLUMN_PARAM                                                                               \
    {                                                                                              \
        "J", PARAM_INTEGER, .help = "a column, from 1", .required = true, .low = 1,                \
                            .high = INT32_MAX                                                      \
    }

extern const char *const minus_or_plus[];

/* An argument that must name a row or a column of the patterns; the result counts from 0. */
bool arg_row(const Call *call, const char *name, uint32_t *row);
bool arg_column(const Call *call, const char *name, uint32_t *column);

/* k = ⌊α·n + 1/2⌋, if that is a possible k. */
bool rows_for_density(const fmpq_t alpha, int64_t n, int64_t *k, Error *error);

/* Takes over the reference. Reports n and k, and notes what another size has cleared. */
void install_patterns(const Call *call, Patterns *patterns);

/* Makes the vote what is shown and what `step` drives. */
void return_to_vote(const Call *call);

/* The fields block, column, done, violated and solved, and the story. */
void report_position(Report *report, const Run *run);

/* The fields blocks and voters. */
void report_schedule_fields(Report *report, const Schedule *schedule);

#endif
