#include "workspace/workspace.h"

#include "base/memory.h"

#include <stdlib.h>

Workspace *workspace_new(void)
{
    Workspace *workspace = NEW(Workspace, 1);
    voting_init(&workspace->voting);
    geometry_init(&workspace->geometry);
    lab_init(&workspace->lab);
    return workspace;
}

Workspace *workspace_copy(const Workspace *original)
{
    Workspace *workspace = NEW(Workspace, 1);
    voting_init_copy(&workspace->voting, &original->voting);
    geometry_init_copy(&workspace->geometry, &original->geometry);
    lab_init_copy(&workspace->lab, &original->lab);
    workspace->activity = original->activity;
    return workspace;
}

void workspace_free(Workspace *workspace)
{
    if (!workspace)
        return;
    lab_clear(&workspace->lab);
    geometry_clear(&workspace->geometry);
    voting_clear(&workspace->voting);
    free(workspace);
}
