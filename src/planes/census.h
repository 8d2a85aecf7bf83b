/* What can be counted without listing a single cell. */
#ifndef HALFCUBE_PLANES_CENSUS_H
#define HALFCUBE_PLANES_CENSUS_H

#include "base/progress.h"
#include "planes/flat.h"

typedef struct Census {
    uint32_t whitney[DIMENSION_MAX + 1]; /* χ(t) = Σ (−1)^k·whitney[k]·t^(d−k) */
    uint32_t regions, bounded;
    fmpz meeting_sets; /* of at most d planes with a common point: Theorem 3.2's count */
} Census;

/* By deletion and restriction, one step a region. Stops as soon as there are more than `limit`.
 * The census starts as {0}, and the caller clears `meeting_sets`. */
bool census_take(Census *census, const Flat *space, uint32_t limit, const Progress *progress,
                 Error *error);

/* Always false, with the message for an arrangement of n planes that has too many cells. */
bool census_refuse(uint32_t n, uint32_t limit, Error *error);

/* Equation (4): Σ C(n,i) over i ≤ d. It is also Theorem 3.1's count of terms. */
void schlafli_number(fmpz_t number, uint32_t n, uint32_t d);

#endif
