/* Reports on standard error how and where the solution died: `etude-crash CAUSE OFFSET...`. */
#pragma once

/* Stack frames are reported only if `with_frames` is set. */
void watch_for_crashes(int with_frames);
void crash(const char *cause) __attribute__((noreturn));
/* It is safe to call in a signal handler. */
void write_stderr(const char *text);
/* Makes standard error what it was when `watch_for_crashes` was called. */
void restore_stderr(void);
