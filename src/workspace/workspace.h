/* The user's whole state, as a value that is cheap to copy: whatever is large in it never changes
 * and is shared by counting references. A command works on a copy that replaces the original only
 * if it succeeds, which is why a failed or cancelled command changes nothing. */
#ifndef HALFCUBE_WORKSPACE_WORKSPACE_H
#define HALFCUBE_WORKSPACE_WORKSPACE_H

#include "workspace/voting.h"

typedef struct Workspace {
    Voting voting;
} Workspace;

/* What every mode starts with. */
Workspace *workspace_new(void);
Workspace *workspace_copy(const Workspace *original);
void workspace_free(Workspace *workspace);

#endif
