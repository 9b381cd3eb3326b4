/* Loads a solution and answers cases with it.
 *
 * The solution is a shared library, because that links quickly, and because its `main` and its
 * other names then cannot replace anything here or in libc. */
#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "crash.h"
#include "cxx.h"
#include "nodes.h"
#include "read.h"
#include "write.h"

enum { CASES = 3 };

/* A stream that is open for reading refuses a print before formatting it. */
static void drop_prints(void) {
    int reports = dup(STDERR_FILENO);
    if (freopen("/dev/null", "r", stdout) && freopen("/dev/null", "r", stderr)) {
        dup2(reports, STDERR_FILENO);
    }
    close(reports);
}

static void send_word(const char *word) {
    start_reply(word);
    send_reply();
}

static void send_link_error(const char *reason) {
    static const char undefined[] = "undefined symbol: ";
    const char *symbol = strstr(reason, undefined);
    if (symbol) {
        set_fault("undefined-symbol", readable_name(symbol + strlen(undefined)), NULL);
    } else {
        set_fault("unlinkable", reason, NULL);
    }
    send_reply();
}

/* The arguments are the path of the solution and the mode. */
int main(int count, char **arguments) {
    if (count < 3) return 2;
    int explains = strcmp(arguments[2], "quiet") != 0;
    if (strcmp(arguments[2], "debug") == 0) {
        dup2(open("case.json", O_RDONLY), CASES);
        dup2(open("/dev/null", O_WRONLY), REPLIES);
    }
    if (explains) {
        setvbuf(stdout, NULL, _IONBF, 0);
    } else {
        drop_prints();
    }
    watch_for_crashes(explains);
    prepare_cxx_library(explains);
    FILE *cases = fdopen(CASES, "r");
    if (!cases) _exit(1);
    send_word("started");

    int original_stdout = dup(STDOUT_FILENO);
    void *solution = dlopen(arguments[1], RTLD_NOW);
    void (*answer)(void) = solution ? (void (*)(void))dlsym(solution, "etude_answer") : NULL;
    if (!answer) {
        send_link_error(dlerror());
        _exit(1);
    }
    /* Code from contests often sends these to files as it loads, which would hide why it crashes. */
    restore_stderr();
    if (explains) {
        dup2(original_stdout, STDOUT_FILENO);
        setvbuf(stdout, NULL, _IONBF, 0);
        setvbuf(stderr, NULL, _IONBF, 0);
    }
    send_word("ready");

    pid_t self = getpid();
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, cases) > 0) {
        start_case(line);
        forget_nodes();
        /* The last case may have changed the streams. */
        prepare_cxx_library(explains);
        start_reply("answer ");
        answer();
        /* A fork of the solution's has returned, and must not answer a second time. */
        if (getpid() != self) break;
        send_reply();
    }
    _exit(0);
}
