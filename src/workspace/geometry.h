#ifndef HALFCUBE_WORKSPACE_GEOMETRY_H
#define HALFCUBE_WORKSPACE_GEOMETRY_H

#include <stdbool.h>
#include <stdio.h>

typedef struct Geometry {
    bool unused;
} Geometry;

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
