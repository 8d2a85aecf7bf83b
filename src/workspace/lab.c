#include "workspace/lab.h"
void lab_init(Lab *lab)
{
    *lab = (Lab){0};
}
void lab_init_copy(Lab *lab, const Lab *original)
{
    *lab = *original;
}
void lab_clear(Lab *lab)
{
    (void)lab;
}
bool lab_same(const Lab *a, const Lab *b)
{
    return a->unused == b->unused;
}
size_t lab_bytes_apart(const Lab *lab, const Lab *other)
{
    return !lab_same(lab, other);
}
void lab_write(const Lab *lab, FILE *stream)
{
    (void)lab, (void)stream;
}
