/* Seconds on a clock that never jumps. No result may depend on it, beyond a stated time limit. */
#ifndef HALFCUBE_BASE_CLOCK_H
#define HALFCUBE_BASE_CLOCK_H

#include <time.h>

static inline double clock_now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

#endif
