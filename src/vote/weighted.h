/* Weighted voting, which is ours and not the paper's. Columns are decided one at a time, and row
 * i's vote weighs φ(z)/Φ(z) with z = (S_i − κ√n + 1)/√(columns left): by how much one more step
 * raises the logarithm of the chance that a random walk from S_i ends above the margin. */
#ifndef HALFCUBE_VOTE_WEIGHTED_H
#define HALFCUBE_VOTE_WEIGHTED_H

#include "vote/pass.h"

/* As pass_vote, in O((end − begin)·k). */
uint32_t weighted_vote(const Patterns *patterns, const Ballot *ballot, uint32_t begin, uint32_t end,
                       int8_t *weights, int32_t *sums);

/* The votes for + less those for −, given the sums before `column`, in units of the heaviest vote.
 */
double weighted_tally(const Patterns *patterns, const VoteSettings *settings, uint32_t column,
                      const int32_t *sums);

#endif
