/* The rule on the bench. `rule use` lends it to the vote's settings. */
#ifndef HALFCUBE_WORKSPACE_RULES_H
#define HALFCUBE_WORKSPACE_RULES_H

#include "vote/rule.h"

typedef struct Rules {
    Rule *rule;
    size_t selected;  /* the entry that keys act on */
    Rule *climb_from; /* NULL unless `rule` is that after `climbed` flips */
    size_t climbed;
} Rules;

void rules_init(Rules *rules);
void rules_init_copy(Rules *rules, const Rules *original);
void rules_clear(Rules *rules);

/* Takes over the reference, and ends any climb. */
void rules_replace(Rules *rules, Rule *rule);

/* Goes to `flips` steps up from climb_from, costliest entry first, and no further than either end.
 * Returns the length of the whole climb. */
size_t rules_climb_to(Rules *rules, int64_t flips);

#endif
