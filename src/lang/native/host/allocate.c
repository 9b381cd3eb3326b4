#include "allocate.h"

#include <stdlib.h>

#include "crash.h"
#include "etude_host.h"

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
    if (list->count == list->capacity) {
        list->capacity = list->capacity * 2 + 64;
        list->items = (void **)resize(list->items, list->capacity * sizeof item);
    }
    list->items[list->count++] = item;
}
