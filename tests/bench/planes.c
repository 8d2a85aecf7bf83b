#include "bench.h"

void bench_planes(void)
{
}
