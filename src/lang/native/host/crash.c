#include "crash.h"

#include <dlfcn.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>
#include <unwind.h>

enum { MOST_FRAMES = 64, PAGE = 4096, STACK_SLACK = 16 << 20 };

static uintptr_t stack_top, stack_bottom;
static pid_t host_pid;
static int reports_frames;
static int original_stderr = -1;

void write_stderr(const char *text) {
    if (write(STDERR_FILENO, text, strlen(text)) < 0) _exit(1);
}

void restore_stderr(void) { dup2(original_stderr, STDERR_FILENO); }

static _Unwind_Reason_Code write_frame(struct _Unwind_Context *frame, void *frames_left) {
    int is_exact = 0;
    uintptr_t address = _Unwind_GetIPInfo(frame, &is_exact);
    /* A return address may already belong to the next line. */
    if (!is_exact) address--;
    Dl_info owner;
    if (dladdr((void *)address, &owner) && strstr(owner.dli_fname, "solution.so")) {
        char offset[24];
        snprintf(offset, sizeof offset, " 0x%zx", (size_t)(address - (uintptr_t)owner.dli_fbase));
        write_stderr(offset);
    }
    return --*(int *)frames_left ? _URC_NO_REASON : _URC_END_OF_STACK;
}

void crash(const char *cause) {
    static volatile sig_atomic_t has_crashed;
    if (has_crashed++ || getpid() != host_pid) _exit(1);
    restore_stderr();
    write_stderr("\netude-crash ");
    write_stderr(cause);
    int frames_left = MOST_FRAMES;
    if (reports_frames) _Unwind_Backtrace(write_frame, &frames_left);
    write_stderr("\n");
    _exit(1);
}

static const char *bad_access(uintptr_t address) {
    if (address < stack_top && address > stack_bottom) return "stack";
    return address < PAGE ? "null" : "pointer";
}

static void on_signal(int number, siginfo_t *details, void *context) {
    (void)context;
    switch (number) {
    case SIGQUIT: crash("stopped");
    case SIGFPE: crash("division");
    case SIGSEGV:
    case SIGBUS:
        /* Only a fault on an unmapped or protected page comes with its address. */
        if (details->si_code != SEGV_MAPERR && details->si_code != SEGV_ACCERR) crash("pointer");
        crash(bad_access((uintptr_t)details->si_addr));
    case SIGABRT: crash("abort");
    default: crash("trap");
    }
}

static void on_exit_call(void) { crash("exit"); }

void watch_for_crashes(int with_frames) {
    static const int signals[] = {SIGQUIT, SIGFPE, SIGSEGV, SIGBUS, SIGABRT, SIGILL, SIGTRAP};
    static char signal_stack[256 << 10];
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    host_pid = getpid();
    original_stderr = dup(STDERR_FILENO);
    reports_frames = with_frames;
    stack_top = (uintptr_t)__builtin_frame_address(0);
    stack_bottom = stack_top - limit.rlim_cur - STACK_SLACK;

    stack_t stack;
    memset(&stack, 0, sizeof stack);
    stack.ss_sp = signal_stack;
    stack.ss_size = sizeof signal_stack;
    sigaltstack(&stack, NULL);

    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    for (size_t index = 0; index < sizeof signals / sizeof *signals; index++) {
        sigaction(signals[index], &action, NULL);
    }
    atexit(on_exit_call);
}
