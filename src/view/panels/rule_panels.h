/* The panels of the rule view. */
#ifndef HALFCUBE_VIEW_PANELS_RULE_PANELS_H
#define HALFCUBE_VIEW_PANELS_RULE_PANELS_H

#include "view/view.h"

extern const Panel entries_panel, standing_panel;

#endif
