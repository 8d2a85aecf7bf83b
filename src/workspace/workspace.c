#include "workspace/workspace.h"

#include "base/memory.h"

#include <stdlib.h>

Workspace *workspace_new(void)
{
    Workspace *workspace = NEW(Workspace, 1);
    voting_init(&workspace->voting);
    return workspace;
}

Workspace *workspace_copy(const Workspace *original)
{
    Workspace *workspace = NEW(Workspace, 1);
    voting_init_copy(&workspace->voting, &original->voting);
    return workspace;
}

void workspace_free(Workspace *workspace)
{
    if (!workspace)
        return;
    voting_clear(&workspace->voting);
    free(workspace);
}
