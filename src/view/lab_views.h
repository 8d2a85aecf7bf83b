/* The views of the capacity lab, and what they share. */
#ifndef HALFCUBE_VIEW_LAB_VIEWS_H
#define HALFCUBE_VIEW_LAB_VIEWS_H

#include "view/view.h"

extern const Panel recall_panel, pictures_panel, neurons_panel;

typedef struct Offer {
    const char *command, *about; /* NULL ends a list */
} Offer;

/* What an empty panel shows: the commands that would fill it, each of which can be clicked. */
void offers_draw(Pane pane, const Offer *offers);

/* A figure's points as one table. */
void figure_tabulate(void (*figure)(const Scene *scene, Plot *plot), const Scene *scene,
                     Report *report);

/* Recall against noise. */
void basins_plot(const Basins *basins, Plot *plot);
void basins_tabulate(const Basins *basins, Report *report);

#endif
