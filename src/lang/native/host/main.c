/* Loads a solution and answers cases with it.
 *
 * The solution is a shared library, which links in no time, and whose `main` and other names can
 * displace nothing here or in libc. */
#include "parts.h"

#include <dlfcn.h>
#include <unistd.h>

enum { CASES = 3 };

int explains;

/* A stream that is open for reading refuses a print before formatting it. */
static void drop_prints(void) {
    int reports = dup(STDERR_FILENO);
    if (freopen("/dev/null", "r", stdout) && freopen("/dev/null", "r", stderr)) {
        dup2(reports, STDERR_FILENO);
    }
    close(reports);
}

static void reject(const char *reason) {
    static const char undefined[] = "undefined symbol: ";
    const char *symbol = strstr(reason, undefined);
    char message[1024];
    if (symbol) {
        symbol = readable(symbol + strlen(undefined));
        snprintf(message, sizeof message, "`%s` is declared, but never defined.", symbol);
    } else {
        snprintf(message, sizeof message, "The file cannot be linked: %s", reason);
    }
    start_reply("rejected ");
    etude_write_string(message);
    send_reply();
    _exit(1);
}

/* With no arguments it only shows that it can start. */
int main(int count, char **arguments) {
    if (count < 3) return 0;
    explains = strcmp(arguments[2], "explain") == 0;
    if (explains) {
        setvbuf(stdout, NULL, _IONBF, 0);
    } else {
        drop_prints();
    }
    watch_for_crashes();
    prepare_library();

    void *solution = dlopen(arguments[1], RTLD_NOW);
    void (*answer)(void) = solution ? (void (*)(void))dlsym(solution, "etude_answer") : NULL;
    if (!answer) reject(dlerror());
    start_reply("ready");
    send_reply();

    pid_t self = getpid();
    FILE *cases = fdopen(CASES, "r");
    char *line = NULL;
    size_t room = 0;
    while (getline(&line, &room, cases) > 0) {
        start_case(line);
        forget_nodes();
        prepare_library();
        start_reply("answer ");
        answer();
        /* A fork of the solution's has returned, and must not answer a second time. */
        if (getpid() != self) break;
        send_reply();
    }
    _exit(0);
}

void *resize(void *memory, size_t bytes) {
    memory = realloc(memory, bytes);
    if (!memory) crash("memory");
    return memory;
}

void *etude_allocate(size_t bytes) {
    void *memory = calloc(bytes, 1);
    if (!memory && bytes) crash("memory");
    return memory;
}

void push(pointers *list, void *item) {
    if (list->count == list->room) {
        list->room = list->room * 2 + 64;
        list->items = (void **)resize(list->items, list->room * sizeof item);
    }
    list->items[list->count++] = item;
}
