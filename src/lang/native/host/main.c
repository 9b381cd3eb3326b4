/* Loads a solution and answers cases with it.
 *
 * The solution is a shared library, because that links quickly, and because its `main` and its
 * other names then cannot replace anything here or in libc. */
#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "allocate.h"
#include "cost.h"
#include "crash.h"
#include "cxx.h"
#include "etude_host.h"
#include "nodes.h"
#include "read.h"
#include "write.h"

enum { CASES = 3 };

static const char *mode;

static int is_mode(const char *name) { return strcmp(mode, name) == 0; }

/* A text travels as numbers, since it may hold any bytes. */
const char *etude_given_text(size_t *length) {
    static char *text;
    if (!is_mode("decode")) return NULL;
    *length = (size_t)etude_read_length();
    text = (char *)resize(text, *length + 1);
    for (size_t index = 0; index < *length; index++) text[index] = (char)etude_read_integer();
    text[*length] = 0;
    return text;
}

int etude_sends_text(const char *text, size_t length) {
    if (!is_mode("encode")) return 0;
    etude_open();
    for (size_t index = 0; index < length; index++) etude_write_integer(text[index]);
    etude_close();
    return 1;
}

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
    mode = arguments[2];
    int explains = is_mode("explain") || is_mode("debug");
    if (is_mode("measure")) start_measuring();
    if (is_mode("debug")) {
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
        memset(&case_cost, 0, sizeof case_cost);
        /* The last case may have changed the streams. */
        prepare_cxx_library(explains);
        start_reply("answer ");
        answer();
        /* A fork of the solution's has returned, and must not answer a second time. */
        if (getpid() != self) break;
        dprintf(REPLIES, "cost %lld %lld %lld\n", case_cost.nanoseconds, case_cost.bytes,
                case_cost.new_nodes);
        send_reply();
    }
    _exit(0);
}
