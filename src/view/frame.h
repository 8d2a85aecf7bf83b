/* Draws laid-out panels and the rules between them. */
#ifndef HALFCUBE_VIEW_FRAME_H
#define HALFCUBE_VIEW_FRAME_H

#include "view/view.h"

/* With `ruled`, the pane's last line closes the frame; without, not even titles take a line. */
void frame_draw(const Scene *scene, const Layout *layout, Pane pane, bool ruled);

#endif
