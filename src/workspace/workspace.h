/* The user's whole state, as a value that is cheap to copy: whatever is large in it never changes
 * and is shared by counting references. A command works on a copy that replaces the original only
 * if it succeeds, which is why a failed or cancelled command changes nothing. */
#ifndef HALFCUBE_WORKSPACE_WORKSPACE_H
#define HALFCUBE_WORKSPACE_WORKSPACE_H

#include "workspace/geometry.h"
#include "workspace/lab.h"
#include "workspace/voting.h"

/* What `step` and `back` drive: whichever was started last. */
typedef enum Activity {
    ACTIVITY_VOTE,
    ACTIVITY_CLIMB,
    ACTIVITY_PROOF,
    ACTIVITY_SOLVER,
    ACTIVITY_COVER,
    ACTIVITY_RECALL,
    ACTIVITY_COUNT
} Activity;

typedef struct Workspace {
    Voting voting;
    Geometry geometry;
    Lab lab;
    Activity activity;
} Workspace;

/* What every mode starts with. */
Workspace *workspace_new(void);
Workspace *workspace_copy(const Workspace *original);
void workspace_free(Workspace *workspace);

#endif
