/* What needs the matrix A itself, with a row for each sample and a column for each term. */
#ifndef HALFCUBE_PLANES_DENSE_H
#define HALFCUBE_PLANES_DENSE_H

#include "planes/recursion.h"

#include <flint/fmpz_mat.h>

enum { DENSE_MAX_CELLS = 512 };

/* Initialises A, with `extra` columns of zeros after the terms. */
void dense_matrix(fmpz_mat_t matrix, const Samples *samples, const Polynomial *basis,
                  uint32_t extra);

/* A polynomial of the lowest degree that takes the samples' values. */
bool dense_fit_least(Polynomial *result, const Samples *samples, const Progress *progress,
                     Error *error);

/* One of the lowest degree that has their signs. `proven` says whether every lower degree was
 * refuted exactly; if not, whether one would do is unknown. */
bool dense_fit_sign(Polynomial *result, bool *proven, const Samples *samples,
                    const Progress *progress, Error *error);

typedef enum Separation { SEPARATED, INSEPARABLE, UNDECIDED, CANCELLED } Separation;

/* Looks for coefficients of the terms that give the samples' signs. GLPK only suggests an answer;
 * both SEPARATED and INSEPARABLE are checked in integers. */
Separation separate_by_terms(Polynomial *terms, const Samples *samples, const Progress *progress,
                             Error *error);

/* The weight of each sample in one coefficient of a fit on the basis: a row of A⁻¹. */
void dense_weights(fmpq *weights, const Samples *samples, const Polynomial *basis, uint32_t term);

#endif
