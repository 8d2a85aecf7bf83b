/* The arrangement, and all that the user has built on it. */
#ifndef HALFCUBE_WORKSPACE_GEOMETRY_H
#define HALFCUBE_WORKSPACE_GEOMETRY_H

#include "planes/fit.h"
#include "planes/points.h"
#include "planes/proof.h"

#include <stdio.h>

/* A rectangle of the picture. Nothing exact depends on it. */
typedef struct Viewport {
    double left, right, bottom, top;
} Viewport;

/* The plane that is drawn when d ≥ 3: two axes, from 0, and where the other coordinates are held.
 */
typedef struct Slice {
    uint32_t across, up;
    double at[DIMENSION_MAX];
} Slice;

typedef struct Geometry {
    Arrangement *arrangement;
    Labels *labels;
    Fit *fit;           /* of these labels, or NULL */
    Points *points;     /* of the same dimension, or NULL */
    Proof *proof;       /* or NULL */
    uint32_t conflicts; /* cells with points of both labels */
    bool selecting;
    PlaneList selected; /* a term, in rising order; its last plane is the one that keys nudge */
    Viewport frame;     /* all zero to follow the crossings */
    Slice slice;
} Geometry;

#define SLICE_DEFAULT ((Slice){.across = 0, .up = 1})

static inline bool frame_is_fixed(const Viewport *frame)
{
    return frame->left < frame->right;
}

void geometry_init(Geometry *geometry);
void geometry_init_copy(Geometry *geometry, const Geometry *original);
void geometry_clear(Geometry *geometry);

/* Cheap. False if a command between the two is worth an undo. */
bool geometry_same(const Geometry *a, const Geometry *b);

/* About how much memory a copy keeps alive that `other` does not share. */
size_t geometry_bytes_apart(const Geometry *geometry, const Geometry *other);

/* The commands that rebuild it in a fresh workspace, without any other file. */
void geometry_write(const Geometry *geometry, FILE *stream);

#endif
