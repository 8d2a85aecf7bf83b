#ifndef HALFCUBE_WORKSPACE_LAB_H
#define HALFCUBE_WORKSPACE_LAB_H

#include <stdbool.h>
#include <stdio.h>

typedef struct Lab {
    bool unused;
} Lab;

void lab_init(Lab *lab);
void lab_init_copy(Lab *lab, const Lab *original);
void lab_clear(Lab *lab);

/* Cheap. False if a command between the two is worth an undo. */
bool lab_same(const Lab *a, const Lab *b);

/* About how much memory a copy keeps alive that `other` does not share. */
size_t lab_bytes_apart(const Lab *lab, const Lab *other);

/* The commands that rebuild it in a fresh workspace, without any other file. */
void lab_write(const Lab *lab, FILE *stream);

#endif
