/* The line REPL: readline on its own, with no panels. */
#include "terminal/frontends.h"

#include "terminal/editor.h"
#include "terminal/recovery.h"
#include "terminal/signals.h"
#include "terminal/stream.h"
#include "view/screen.h"

#include <readline/readline.h>
#include <stdlib.h>
#include <unistd.h>

static int on_signal_while_reading(void)
{
    if (signals_take(SIGINT)) {
        rl_crlf();
        rl_replace_line("", 1);
        rl_on_new_line();
        rl_redisplay();
    }
    return 0;
}

int plain_main(Session *session, const Startup *startup)
{
    Stream stream = {.session = session, .json = startup->json};
    Error error;
    session->interactive = true;
    if (!startup_run(startup, session, stream_listen(&stream), &error))
        stream_complain(&stream, &error);

    rl_outstream = isatty(STDOUT_FILENO) && !startup->json ? stdout : stderr;
    rl_signal_event_hook = on_signal_while_reading;
    editor_start();
    if (startup->count == 0)
        fputs("halfcube: a worked instance is loaded. Enter steps; try 'lesson tour'.\n",
              rl_outstream);
    const char *offer = recovery_start(session);
    if (offer)
        fprintf(rl_outstream, "%s\n", offer);
    while (!session->quit && !signals_ending()) {
        signals_take(SIGINT);
        recovery_update();
        char *line = readline(PROMPT);
        if (!line) {
            if (!isatty(STDIN_FILENO)) /* not Ctrl-D: the terminal is gone */
                signals_end_by(SIGHUP);
            rl_crlf();
            break;
        }
        if (!editor_remember(line, &error))
            stream_complain(&(Stream){.session = session}, &error);
        char *command = session_interpret(session, line);
        if (!session_run_line(session, command, stream_listen(&stream), &error))
            stream_complain(&stream, &error);
        free(command);
        free(line);
    }
    recovery_stop();
    return stream_finish(&stream, true);
}
