#include "workspace/voting.h"

#include "base/memory.h"

enum { WORKED_N = 19, WORKED_K = 7, WORKED_SEED = 35 };

void voting_init(Voting *voting)
{
    Error error;
    *voting = (Voting){
        .patterns =
            memory_checked(patterns_generate(WORKED_N, WORKED_K, WORKED_SEED, NULL, &error)),
    };
    settings_init(&voting->settings);
    voting_restart(voting);
}

void voting_init_copy(Voting *voting, const Voting *original)
{
    *voting = *original;
    patterns_retain(voting->patterns);
    settings_init_copy(&voting->settings, &original->settings);
    voting->schedule = schedule_copy(&original->schedule);
    voting->run = run_copy(&original->run);
}

void voting_clear(Voting *voting)
{
    run_free(&voting->run);
    schedule_free(&voting->schedule);
    settings_clear(&voting->settings);
    patterns_release(voting->patterns);
}

void voting_restart(Voting *voting)
{
    const uint32_t n = voting->patterns->n, k = voting->patterns->k;
    if (voting->source != SCHEDULE_OWN) {
        schedule_free(&voting->schedule);
        voting->schedule = voting->source == SCHEDULE_PAPER
                               ? schedule_even(n, k, 1)
                               : schedule_auto(n, k, &voting->settings,
                                               MIN(voting->wanted_blocks, schedule_block_limit(k)));
    }
    run_free(&voting->run);
    voting->run = run_start(election_new(voting->patterns, &voting->settings, &voting->schedule));
    voting->unit = STEP_BLOCK;
}

bool voting_replace_patterns(Voting *voting, Patterns *patterns)
{
    const bool resized = patterns->n != voting->patterns->n || patterns->k != voting->patterns->k;
    const bool loses_schedule = resized && voting->source == SCHEDULE_OWN;
    if (loses_schedule) {
        voting->source = SCHEDULE_AUTO;
        voting->wanted_blocks = 0;
    }
    patterns_release(voting->patterns);
    voting->patterns = patterns;
    voting_restart(voting);
    return loses_schedule;
}

void voting_use_own_schedule(Voting *voting, Schedule schedule)
{
    schedule_free(&voting->schedule);
    voting->schedule = schedule;
    voting->source = SCHEDULE_OWN;
    voting_restart(voting);
}
