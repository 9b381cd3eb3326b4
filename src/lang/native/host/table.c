/* Writes nodes as a table: a row for each node that was given, and then for each other that can be
 * reached. The functions that the glue calls are declared in etude_host.h. */
#include <stdint.h>
#include <string.h>

#include "allocate.h"
#include "etude_host.h"
#include "nodes.h"
#include "write.h"

/* The node of each row. */
static pointers rows;
/* A hash table of the rows by their nodes. A slot holds a row's number plus one, or else 0. */
static size_t *slots, slot_count;

static size_t *slot_of(const void *node) {
    size_t at = (size_t)((uint64_t)(uintptr_t)node * 0x9E3779B97F4A7C15u >> 32) % slot_count;
    while (slots[at] && rows.items[slots[at] - 1] != node) at = (at + 1) % slot_count;
    return &slots[at];
}

static void make_slots(size_t count) {
    slot_count = count;
    slots = (size_t *)memset(resize(slots, count * sizeof *slots), 0, count * sizeof *slots);
    for (size_t row = 0; row < rows.count; row++) *slot_of(rows.items[row]) = row + 1;
}

/* A node that has no row yet gets the next. */
static size_t row_of(const void *node) {
    if (2 * rows.count >= slot_count) make_slots(4 * slot_count);
    size_t *slot = slot_of(node);
    if (!*slot) {
        push(&rows, (void *)node);
        *slot = rows.count;
    }
    return *slot - 1;
}

static void write_link(const void *node) {
    if (node) {
        etude_write_integer((long long)row_of(node));
    } else {
        etude_write_null();
    }
}

static void write_table(const char *kind, const etude_nodes *type, const void *start, int has_leaves) {
    const pointers *arguments = argument_nodes();
    rows.count = 0;
    make_slots(64);
    for (size_t index = 0; index < arguments->count; index++) row_of(arguments->items[index]);
    open_object(kind);
    etude_open();
    write_link(start);
    etude_open();
    for (size_t row = 0; row < rows.count; row++) {
        void *node = rows.items[row];
        etude_open();
        if (has_leaves) {
            etude_write_bool(type->value(node));
            etude_write_bool(type->is_leaf(node));
        } else {
            etude_write_integer(type->value(node));
        }
        for (int index = 0; index < type->degree(node); index++) write_link(type->link(node, index));
        etude_close();
    }
    etude_close();
    etude_close();
    close_object();
}

void etude_write_random_list(const etude_nodes *type, const void *head) {
    write_table("RandomListNode", type, head, 0);
}

void etude_write_next_tree(const etude_nodes *type, const void *root) {
    write_table("NextTreeNode", type, root, 0);
}

void etude_write_quad_tree(const etude_nodes *type, const void *root) {
    write_table("QuadNode", type, root, 1);
}
