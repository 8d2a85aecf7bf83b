/* What the two families of rule commands share. */
#ifndef HALFCUBE_COMMAND_RULE_COMMANDS_H
#define HALFCUBE_COMMAND_RULE_COMMANDS_H

#include "command/command.h"

#define RULE_K_PARAM                                                                               \
    {                                                                                              \
        "k", PARAM_INTEGER, .help = "the number of voters; as before if left out", .low = 1,       \
                            .high = RULE_MAX_K                                                     \
    }

/* Shows and reports the rule, and gives it to the vote if that is using the one before. */
void present_rule(const Call *call);

#endif
