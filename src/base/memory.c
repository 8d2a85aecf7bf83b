#include "base/memory.h"

#include <flint/flint.h>
#include <gmp.h>
#include <stdlib.h>
#include <string.h>

static void (*exhaustion_handler)(void) = abort;

void *memory_checked(void *allocated)
{
    if (allocated)
        return allocated;
    exhaustion_handler();
    abort();
}

void *memory_zeroed(size_t count, size_t size)
{
    return memory_checked(calloc(MAX(count, 1), MAX(size, 1)));
}

void *memory_resize(void *items, size_t count, size_t size)
{
    return memory_checked(reallocarray(items, MAX(count, 1), MAX(size, 1)));
}

void *memory_copy(const void *items, size_t count, size_t size)
{
    void *copy = memory_resize(NULL, count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

/* The capacity is the count rounded up to a power of two, so nobody has to store it. */
void *memory_grow(void *items, size_t count, size_t size)
{
    const int full = (count & (count - 1)) == 0;
    return items && !full ? items : memory_resize(items, 2 * count, size);
}

static void *allocate(size_t size)
{
    return memory_resize(NULL, 1, size);
}

static void *reallocate(void *block, size_t size)
{
    return memory_resize(block, 1, size);
}

static void *reallocate_for_gmp(void *block, size_t old_size, size_t size)
{
    (void)old_size;
    return reallocate(block, size);
}

void memory_on_exhaustion(void (*handler)(void))
{
    exhaustion_handler = handler;
    mp_set_memory_functions(allocate, reallocate_for_gmp, NULL);
    __flint_set_memory_functions(allocate, memory_zeroed, reallocate, free);
}
