#include "vote/sums.h"

#include "base/memory.h"

#include <stdlib.h>

SumRange sums_range(const int32_t *sums, uint32_t k)
{
    int32_t low = sums[0], high = sums[0];
#pragma omp simd reduction(min : low) reduction(max : high)
    for (uint32_t row = 0; row < k; row++) {
        low = MIN(low, sums[row]);
        high = MAX(high, sums[row]);
    }
    return (SumRange){low, high};
}

uint32_t sums_count_below(const int32_t *sums, uint32_t k, int32_t bound)
{
    uint32_t count = 0;
#pragma omp simd reduction(+ : count)
    for (uint32_t row = 0; row < k; row++)
        count += sums[row] < bound;
    return count;
}

int32_t sums_select(const int32_t *sums, uint32_t k, uint32_t rank)
{
    SumRange range = sums_range(sums, k);
    while (range.low < range.high) {
        const int32_t middle = range.low + (range.high - range.low) / 2;
        if (sums_count_below(sums, k, middle + 1) >= rank)
            range.high = middle;
        else
            range.low = middle + 1;
    }
    return range.low;
}

static int compare_rows(const void *left, const void *right, void *context)
{
    const int32_t *sums = context;
    const uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return sums[a] != sums[b] ? sums[a] - sums[b] : (int)a - (int)b;
}

void sums_worst_rows(const int32_t *sums, uint32_t k, uint32_t count, uint32_t *rows)
{
    if (count == 0)
        return;
    const int32_t cutoff = sums_select(sums, k, count);
    uint32_t at_cutoff = count - sums_count_below(sums, k, cutoff), found = 0;
    for (uint32_t row = 0; row < k; row++)
        if (sums[row] < cutoff || (sums[row] == cutoff && at_cutoff > 0)) {
            at_cutoff -= sums[row] == cutoff;
            rows[found++] = row;
        }
    qsort_r(rows, count, sizeof *rows, compare_rows, (void *)sums);
}
