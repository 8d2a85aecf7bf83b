#include "workspace/geometry.h"
void geometry_init(Geometry *geometry)
{
    *geometry = (Geometry){0};
}
void geometry_init_copy(Geometry *geometry, const Geometry *original)
{
    *geometry = *original;
}
void geometry_clear(Geometry *geometry)
{
    (void)geometry;
}
bool geometry_same(const Geometry *a, const Geometry *b)
{
    return a->unused == b->unused;
}
size_t geometry_bytes_apart(const Geometry *geometry, const Geometry *other)
{
    return !geometry_same(geometry, other);
}
void geometry_write(const Geometry *geometry, FILE *stream)
{
    (void)geometry, (void)stream;
}
