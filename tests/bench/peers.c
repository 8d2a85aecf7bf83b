/* Against NumPy and Python, on one thread each. PYTHON names the interpreter. */
#include "bench.h"

#include "base/memory.h"

#include <math.h>
#include <pty.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SWEEP_TRIALS = 300 };

static const char *python(void)
{
    const char *chosen = getenv("PYTHON");
    return chosen ? chosen : "python3";
}

static void keep_schedule(void *context, Report *report)
{
    *(char **)context = json_dumps(report->fields, JSON_COMPACT);
}

/* NumPy's time for some work under the session's schedule; NaN without NumPy. */
static double numpy_time(Session *session, const char *work)
{
    char *schedule = NULL;
    session_run_line(session, "schedule", (Listener){keep_schedule, &schedule}, &(Error){0});
    char *command = text_format("OPENBLAS_NUM_THREADS=1 OMP_NUM_THREADS=1 %s "
                                "'%s/tests/bench/peers.py' %s '%s' %d 2>/dev/null",
                                python(), SOURCE_DIR, work, schedule, SWEEP_TRIALS);
    FILE *peer = memory_checked(popen(command, "r"));
    char answer[64] = "nan";
    const double seconds = fgets(answer, sizeof answer, peer) ? strtod(answer, NULL) : NAN;
    pclose(peer);
    free(command);
    free(schedule);
    return seconds;
}

typedef struct Launch {
    const char *arguments[4];
    const char *awaited; /* NULL to wait for its end */
    bool failed;
} Launch;

static void launch(void *context)
{
    Launch *program = context;
    int terminal = 0, status = 0;
    const pid_t child = forkpty(&terminal, NULL, NULL, &(struct winsize){24, 80, 0, 0});
    if (child == 0) {
        setenv("TERM", "xterm-256color", 1);
        execvp(program->arguments[0], (char *const *)program->arguments);
        _exit(127);
    }
    Text seen = {0};
    char bytes[4096];
    for (ssize_t count; !(program->awaited && strstr(text_string(&seen), program->awaited)) &&
                        (count = read(terminal, bytes, sizeof bytes)) > 0;)
        text_add_bytes(&seen, bytes, (size_t)count);
    if (program->awaited)
        kill(child, SIGKILL);
    waitpid(child, &status, 0);
    program->failed = !program->awaited && status != 0;
    close(terminal);
    text_free(&seen);
}

void bench_peers(void)
{
    Session session = session_new();
    const double gen = bench_commands(&session, NULL, "gen n=200000 k=1000");
    bench_row("gen, n=200000 k=1000", "NumPy integers", gen, numpy_time(&session, "gen"),
              TIMES_FASTER, 15);
    const double majority = bench_commands(&session, "schedule auto 1", "run");
    bench_row("majority, n=200000 k=1000", "NumPy, its faster type", majority,
              numpy_time(&session, "vote"), TIMES_FASTER, 40);
    const double emr = bench_commands(&session, "schedule auto 8", "run");
    bench_row("emr, n=200000 k=1000", "NumPy, its faster type", emr, numpy_time(&session, "vote"),
              TIMES_FASTER, 40);
    const double sweep =
        bench_commands(&session, "gen n=1001 k=200; schedule auto",
                       label_format("sweep algo=emr n=1001 k=200 trials=%d", SWEEP_TRIALS).text);
    bench_row("sweep, n=1001 k=200", "the same loop in NumPy", sweep, numpy_time(&session, "sweep"),
              TIMES_FASTER, 20);
    session_free(&session);

    Launch ours = {{PROGRAM, "--safe", NULL}, "halfcube>", false},
           theirs = {{python(), "-c", "pass", NULL}, NULL, false};
    const double start = bench_time(launch, &ours), python_start = bench_time(launch, &theirs);
    bench_row("start-up to the first screen", "python3 -c pass", start,
              theirs.failed ? NAN : python_start, AT_MOST, 2);
}
