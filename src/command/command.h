/* A command's name, parameters, help and handler stand together. The one table of them feeds
 * dispatch, `help`, completion and the manual. */
#ifndef HALFCUBE_COMMAND_COMMAND_H
#define HALFCUBE_COMMAND_COMMAND_H

#include "command/args.h"
#include "command/session.h"

/* All that a handler gets. */
typedef struct Call {
    Session *session;
    Workspace *workspace; /* a copy, thrown away unless the handler returns true */
    Display *display;     /* likewise */
    const Args *args;
    const Progress *progress;
    Report *report;
    Error *error;
} Call;

typedef struct Command {
    const char *name;    /* a verb, or a verb and a keyword: "step column"; NULL ends a list */
    const char *summary; /* a few words, for the list of commands */
    const char *details; /* may be NULL */
    const char *example; /* the tests run it, on the worked instance in an empty folder */
    const Param *params;
    bool writes_files; /* so --safe refuses it */
    bool travels;      /* through the history, so it is not recorded there */
    bool (*run)(const Call *call);
} Command;

/* Moves an activity on by `count` steps, backwards if that is negative, and no further than its
 * ends. Shows its view, and reports "done". */
typedef bool Stepper(const Call *call, int64_t count);

Stepper step_climb, step_proof, step_solver, step_cover, step_recall;

#define PARAMS(...) ((const Param[]){__VA_ARGS__, {0}})

/* Parameters that many commands share. */
#define SEED_PARAM                                                                                 \
    {                                                                                              \
        "seed", PARAM_INTEGER, .help = "the same seed gives the same result; 1 if left out",       \
                               .high = INT64_MAX                                                   \
    }
#define OVERWRITE_PARAM                                                                            \
    {                                                                                              \
        "overwrite", PARAM_CHOICE, .help = "replace the file if it exists", .choices = no_or_yes   \
    }

/* One file's commands, under the heading where `help` lists them. */
typedef struct Family {
    const char *heading;
    const Command *commands;
} Family;

/* Ends with an empty family. */
extern const Family families[];

/* Walks the whole table: for (CommandWalk walk = {0}; command_walk(&walk);) */
typedef struct CommandWalk {
    const Family *family;
    const Command *command;
} CommandWalk;

bool command_walk(CommandWalk *walk);

bool command_has_verb(const Command *command, const char *verb);
bool command_has_any_verb(const Command *command, const char *const *verbs);
void commands_list_verbs(Words *verbs);
void commands_list_keywords(const char *verb, Words *keywords);

/* The verb in full, for the caller to free; NULL if the word names none. */
char *commands_resolve_verb(const char *word, Error *error);

/* Finds the command that a statement begins with, and how many words name it. */
const Command *commands_resolve(const Statement *statement, size_t *words, Error *error);

void command_add_usage(Text *text, const Command *command);

#endif
