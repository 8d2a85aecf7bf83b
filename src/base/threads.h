/* How many threads parallel work uses. Results never depend on it. */
#ifndef HALFCUBE_BASE_THREADS_H
#define HALFCUBE_BASE_THREADS_H

#include <stdint.h>

#ifdef _OPENMP
#include <omp.h>
#define OMP_PRAGMA(text) _Pragma(#text)
/* Shares the next loop among the threads, if `worthwhile`. */
#define PARALLEL_FOR(worthwhile) OMP_PRAGMA(omp parallel for schedule(dynamic) if (worthwhile))
#else
#define PARALLEL_FOR(worthwhile) (void)(worthwhile);
#endif

enum { THREADS_MAX = 256 };

static inline uint32_t threads_count(void)
{
#ifdef _OPENMP
    const int count = omp_get_max_threads();
    return count < THREADS_MAX ? (uint32_t)count : THREADS_MAX;
#else
    return 1;
#endif
}

static inline void threads_use(uint32_t count)
{
#ifdef _OPENMP
    omp_set_num_threads((int)count);
#else
    (void)count;
#endif
}

#endif
