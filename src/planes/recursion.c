/* Write f = p + b_k·q for the last plane k. On the pairs of vectors that differ only there,
 * q = (f₊ − f₋)/2: fit q on them (the restriction), then p to f − b_k·q (the deletion).
 *
 * In sorted order, the pairs of plane k are the neighbours that first differ at k. Once the terms
 * of later planes are subtracted, their later signs no longer matter. Subtracting after every plane
 * would cost n passes over the cells, so the planes are halved and each half subtracts once. */
#include "planes/recursion.h"

#include "base/memory.h"

#include <stdlib.h>

typedef struct Pair {
    const uint64_t *plus, *minus;
    uint32_t plane, place;
    fmpz difference; /* f₊ − f₋, less the terms found so far */
} Pair;

typedef struct Fitter {
    Polynomial *polynomial;
    const Samples *samples;
    Progress inner; /* for the evaluations, which do not know how far the whole has come */
    const Progress *progress;
    Error *error;
} Fitter;

void samples_free(Samples *samples)
{
    free(samples->signs);
    free(samples->values);
}

static bool show_progress(void *context, const char *work, double fraction)
{
    (void)work, (void)fraction;
    const Fitter *fitter = context;
    return progress_continue(fitter->progress, "fitting", fitter->polynomial->count,
                             fitter->samples->count, fitter->error);
}

/* Adds to each probe the terms from `first` on, which descend from `root`, divided by it. */
static bool evaluate_branch(const Fitter *fitter, uint32_t root, uint32_t first, Probe *probes,
                            uint32_t probe_count)
{
    const Polynomial *polynomial = fitter->polynomial;
    const uint32_t count = polynomial->count - first + 1;
    Term *terms = NEW(Term, count); /* they borrow their numerators */
    uint32_t n = 0;
    for (uint32_t i = 1; i < count; i++) {
        terms[i] = polynomial->terms[first + i - 1];
        terms[i].parent = terms[i].parent == root ? 0 : terms[i].parent - first + 1;
        n = MAX(n, terms[i].plane + 1);
    }
    const bool ok =
        terms_evaluate(terms, count, n, probes, probe_count, &fitter->inner, fitter->error);
    free(terms);
    return ok;
}

static bool subtract_branch(const Fitter *fitter, uint32_t root, uint32_t first, Pair *pairs,
                            uint32_t count)
{
    fmpz *at_plus = NEW(fmpz, count);
    Probe *probes = NEW(Probe, 2 * (size_t)count);
    for (uint32_t i = 0; i < count; i++) {
        probes[2 * i] = (Probe){pairs[i].plus, at_plus + i};
        probes[2 * i + 1] = (Probe){pairs[i].minus, &pairs[i].difference};
    }
    const bool ok = evaluate_branch(fitter, root, first, probes, 2 * count);
    for (uint32_t i = 0; i < count; i++) {
        fmpz_sub(&pairs[i].difference, &pairs[i].difference, at_plus + i);
        fmpz_clear(at_plus + i);
    }
    free(probes);
    free(at_plus);
    return ok;
}

static bool fit_values(Fitter *fitter, uint32_t root, const Probe *values, uint32_t count,
                       uint32_t n);

static bool fit_restriction(Fitter *fitter, uint32_t root, Pair *pairs, uint32_t count)
{
    Probe *halves = NEW(Probe, count);
    for (uint32_t i = 0; i < count; i++) {
        fmpz_fdiv_q_2exp(&pairs[i].difference, &pairs[i].difference, 1);
        halves[i] = (Probe){pairs[i].plus, &pairs[i].difference};
    }
    const uint32_t term = polynomial_extend(fitter->polynomial, root, pairs[0].plane);
    const bool ok = fit_values(fitter, term, halves, count, pairs[0].plane);
    free(halves);
    return ok;
}

/* The pairs are sorted by plane. */
static bool fit_pairs(Fitter *fitter, uint32_t root, Pair *pairs, uint32_t count)
{
    if (pairs[0].plane == pairs[count - 1].plane)
        return fit_restriction(fitter, root, pairs, count);
    const uint32_t middle = MAX(pairs[count / 2].plane, pairs[0].plane + 1);
    const uint32_t first = fitter->polynomial->count;
    uint32_t early = 0;
    while (pairs[early].plane < middle)
        early++;
    return fit_pairs(fitter, root, pairs + early, count - early) &&
           (!fitter->samples->values || subtract_branch(fitter, root, first, pairs, early)) &&
           fit_pairs(fitter, root, pairs, early);
}

static int compare_pairs(const void *first, const void *second)
{
    const Pair *a = first, *b = second;
    return a->plane != b->plane ? (int)a->plane - (int)b->plane : (int)a->place - (int)b->place;
}

/* Fits a function of the first n planes, as the coefficient of `root` and new terms under it. */
static bool fit_values(Fitter *fitter, uint32_t root, const Probe *values, uint32_t count,
                       uint32_t n)
{
    enum { WORTH_REPORTING = 32 };
    const uint32_t first = fitter->polynomial->count;
    Pair *pairs = NEW(Pair, count - 1);
    for (uint32_t i = 0; i + 1 < count; i++) {
        const uint64_t *plus = values[i].signs, *minus = values[i + 1].signs;
        pairs[i] = (Pair){plus, minus, signs_first_difference(plus, minus, n), i, 0};
        fmpz_sub(&pairs[i].difference, values[i].sum, values[i + 1].sum);
    }
    qsort(pairs, count - 1, sizeof *pairs, compare_pairs);
    fmpz rest = 0;
    const bool ok =
        count == 1 || ((count < WORTH_REPORTING || show_progress(fitter, NULL, 0)) &&
                       fit_pairs(fitter, root, pairs, count - 1) &&
                       evaluate_branch(fitter, root, first, &(Probe){values[0].signs, &rest}, 1));
    fmpz_sub(&fitter->polynomial->terms[root].numerator, values[0].sum, &rest);
    fmpz_clear(&rest);
    for (uint32_t i = 0; i + 1 < count; i++)
        fmpz_clear(&pairs[i].difference);
    free(pairs);
    return ok;
}

bool recursion_fit(Polynomial *result, const Samples *samples, const Progress *progress,
                   Error *error)
{
    /* In bits of 0 and 1 the coefficients are integers, so 2^degree clears every denominator. */
    *result = polynomial_new();
    fmpz_set_ui(&result->denominator, 1U << DEGREE_MAX);
    fmpz *scaled = NEW(fmpz, samples->count);
    Probe *values = NEW(Probe, samples->count);
    for (uint32_t i = 0; i < samples->count; i++) {
        fmpz_mul_si(scaled + i, &result->denominator, samples->values ? samples->values[i] : 0);
        values[i] = (Probe){samples->signs[i], scaled + i};
    }
    Fitter fitter = {result, samples, {show_progress, &fitter}, progress, error};
    const bool ok =
        samples->count == 0 || fit_values(&fitter, 0, values, samples->count, samples->n);
    free(values);
    free(scaled);
    return ok;
}
