/* Runs lines of commands against a workspace. Every front end goes through here. */
#ifndef HALFCUBE_COMMAND_SESSION_H
#define HALFCUBE_COMMAND_SESSION_H

#include "report/report.h"
#include "view/transcript.h"
#include "view/view.h"

#include <stdio.h>

enum { SESSION_MAX_LINE_BYTES = 1 << 24, SESSION_MAX_DEPTH = 16 };

/* How far `load` has come through its file. */
typedef enum Loading { LOADING_NOTHING, LOADING_EXPECTED, LOADING_BEGUN, LOADING_ENDED } Loading;

typedef struct Session {
    Workspace *workspace;
    const Workspace *settled; /* the same, except that during a command it is the one before */
    uint64_t changes;
    Loading loading;
    Display display;
    Transcript *transcript; /* NULL unless there are panels */
    Progress progress;
    bool safe; /* commands write no files */
    bool quit;
    bool live;      /* set by a handler whose workspace may be drawn at each report of progress */
    uint32_t depth; /* of scripts within scripts */
} Session;

/* Hears each command's report as soon as the command has succeeded. */
typedef struct Listener {
    void (*hear)(void *context, Report *report);
    void *context;
} Listener;

Session session_new(void);
void session_free(Session *session);

/* Runs the statements in turn, and stops at the first that fails, which changes nothing. */
bool session_run_line(Session *session, const char *line, Listener listener, Error *error);

/* The same for each line of a stream, as it arrives. An error begins with "NAME:LINE: ". */
bool session_run_script(Session *session, const char *name, FILE *stream, Listener listener,
                        Error *error);

#endif
