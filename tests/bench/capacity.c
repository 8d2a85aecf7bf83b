#include "bench.h"

void bench_capacity(void)
{
}
