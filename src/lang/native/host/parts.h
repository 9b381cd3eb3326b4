/* What the parts of the host share. */
#pragma once

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "etude_host.h"

typedef struct {
    void **items;
    size_t count, room;
} pointers;

/* Whether prints are shown and faults traced. */
extern int explains;

void push(pointers *list, void *item);
/* Like `realloc`, but never returns null. */
void *resize(void *memory, size_t bytes);

void start_case(char *line);
int read_null(void);
void forget_nodes(void);

void start_reply(const char *word);
/* Makes the reply an `invalid` one. The first reason stands. */
void refuse(const char *format, ...) __attribute__((format(printf, 1, 2)));
void send_reply(void);

/* Called before each case, since a solution may undo it. */
void prepare_library(void);
/* The name of a symbol as it is written in code. */
const char *readable(const char *symbol);

void say(const char *text);
void watch_for_crashes(void);
void crash(const char *cause) __attribute__((noreturn));
