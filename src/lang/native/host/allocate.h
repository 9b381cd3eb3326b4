/* Allocation that never returns null, and a growable list. */
#pragma once

#include <stddef.h>

typedef struct {
    void **items;
    size_t count, capacity;
} pointers;

void *resize(void *memory, size_t bytes);
void push(pointers *list, void *item);
