#include "nodes.h"

#include <stdint.h>
#include <stdlib.h>

#include "allocate.h"
#include "cost.h"
#include "etude_host.h"
#include "read.h"
#include "write.h"

enum { MOST_NODES = 1000000 };

/* The nodes of this case. They are never freed, since the solution may have freed them. */
static pointers made;
/* The nodes of the tree or graph that is being written. */
static pointers found;

/* In a harness that measures: each node of this case, and then the value that it was given. */
static pointers given;

void forget_nodes(void) { made.count = given.count = 0; }

const pointers *argument_nodes(void) { return &made; }

static int by_address(const void *left, const void *right) {
    uintptr_t a = (uintptr_t)*(void *const *)left, b = (uintptr_t)*(void *const *)right;
    return (a > b) - (a < b);
}

/* `given` must be sorted. */
static int is_as_given(void *node, int value) {
    if (!given.count) return 0;
    void **pair = (void **)bsearch(&node, given.items, given.count / 2, 2 * sizeof node, by_address);
    return pair && (intptr_t)pair[1] == value;
}

static void *make(const etude_nodes *type, long long value) {
    void *node = type->make((int)value);
    push(&made, node);
    if (measures) {
        push(&given, node);
        push(&given, (void *)(intptr_t)value);
    }
    return node;
}

static void *made_at(size_t index) { return index < made.count ? made.items[index] : NULL; }

void *etude_read_list(const etude_nodes *type) {
    size_t first = made.count;
    for (int left = etude_read_length(); left > 0; left--) {
        void *node = make(type, etude_read_integer());
        if (made.count > first + 1) type->attach(made.items[made.count - 2], 0, node);
    }
    return made_at(first);
}

void *etude_read_random_list(const etude_nodes *type) {
    /* A link may lead to a later node, so all are made first. */
    static pointers targets;
    size_t first = made.count;
    targets.count = 0;
    for (int left = etude_read_length(); left > 0; left--) {
        etude_read_length();
        make(type, etude_read_integer());
        push(&targets, (void *)(intptr_t)(read_null() ? -1 : etude_read_integer()));
    }
    for (size_t index = 0; index < targets.count; index++) {
        intptr_t target = (intptr_t)targets.items[index];
        type->attach(made_at(first + index), 0, made_at(first + index + 1));
        type->attach(made_at(first + index), 1, target < 0 ? NULL : made_at(first + (size_t)target));
    }
    return made_at(first);
}

void etude_read_cycle(const etude_nodes *type) {
    long long index = etude_read_integer();
    if (index >= 0) type->attach(made.items[made.count - 1], 0, made.items[index]);
}

void *etude_read_tree(const etude_nodes *type) {
    size_t first = made.count;
    int length = etude_read_length();
    for (int index = 0; index < length; index++) {
        if (read_null()) continue;
        void *node = make(type, etude_read_integer());
        if (index > 0) type->attach(made.items[first + (index - 1) / 2], (index - 1) % 2, node);
    }
    return made_at(first);
}

void *etude_read_next_tree(const etude_nodes *type) { return etude_read_tree(type); }

void *etude_read_reference(const etude_nodes *type) {
    long long value = etude_read_integer();
    size_t index = 0;
    while (index < made.count && type->value(made.items[index]) != value) index++;
    return made_at(index);
}

void *etude_read_graph(const etude_nodes *type) {
    size_t first = made.count;
    int count = etude_read_length();
    for (int value = 1; value <= count; value++) make(type, value);
    for (size_t node = first; node < made.count; node++) {
        int degree = etude_read_length();
        for (int index = 0; index < degree; index++) {
            type->attach(made.items[node], index, made.items[first + etude_read_integer() - 1]);
        }
    }
    return made_at(first);
}

void etude_write_reference(const etude_nodes *type, const void *node) {
    if (node) {
        etude_write_integer(type->value((void *)node));
    } else {
        etude_write_null();
    }
}

/* Finds a cycle by Brent's algorithm: it returns to a node that was marked at a power of two. */
void etude_write_list(const etude_nodes *type, const void *head) {
    void *mark = NULL;
    size_t count = 0;
    if (given.count) qsort(given.items, given.count / 2, 2 * sizeof head, by_address);
    etude_open();
    for (void *node = (void *)head; node; node = type->link(node, 0)) {
        if (node == mark) {
            set_fault("list-cycle", NULL, NULL);
            return;
        }
        count++;
        if ((count & (count - 1)) == 0) mark = node;
        case_cost.new_nodes += measures && !is_as_given(node, type->value(node));
        etude_write_integer(type->value(node));
    }
    etude_close();
}

void etude_write_tree(const etude_nodes *type, const void *root) {
    size_t length = 0;
    found.count = 0;
    push(&found, (void *)root);
    for (size_t index = 0; index < found.count; index++) {
        void *node = found.items[index];
        if (!node) continue;
        length = index + 1;
        push(&found, type->link(node, 0));
        push(&found, type->link(node, 1));
        if (found.count > MOST_NODES) {
            set_fault("tree-cycle", NULL, NULL);
            return;
        }
    }
    etude_open();
    for (size_t index = 0; index < length; index++) etude_write_reference(type, found.items[index]);
    etude_close();
}

/* Records a node of a copied graph. If it cannot be one, it sets the fault and returns 0. */
static int record_copy(const etude_nodes *type, void *node, pointers *by_value) {
    if (!node) {
        set_fault("null-neighbor", NULL, NULL);
        return 0;
    }
    int value = type->value(node);
    if (value < 1 || value > MOST_NODES) {
        set_fault("misnumbered-graph", NULL, NULL);
        return 0;
    }
    while (by_value->count < (size_t)value) push(by_value, NULL);
    void **place = &by_value->items[value - 1];
    if (*place == node) return 1;
    if (made.count && bsearch(&node, made.items, made.count, sizeof node, by_address)) {
        set_fault("not-a-copy", decimal(value), NULL);
        return 0;
    }
    if (*place) {
        set_fault("duplicate-node", decimal(value), NULL);
        return 0;
    }
    push(&found, *place = node);
    return 1;
}

void etude_write_graph(const etude_nodes *type, const void *start) {
    static pointers by_value;
    by_value.count = found.count = 0;
    if (made.count) qsort(made.items, made.count, sizeof start, by_address);
    if (start && !record_copy(type, (void *)start, &by_value)) return;
    for (size_t next = 0; next < found.count; next++) {
        void *node = found.items[next];
        for (int index = 0; index < type->degree(node); index++) {
            if (!record_copy(type, type->link(node, index), &by_value)) return;
        }
    }
    if (start && (by_value.items[0] != start || by_value.count != found.count)) {
        set_fault("misnumbered-graph", NULL, NULL);
        return;
    }
    etude_open();
    for (size_t next = 0; next < by_value.count; next++) {
        void *node = by_value.items[next];
        etude_open();
        for (int index = 0; index < type->degree(node); index++) {
            etude_write_integer(type->value(type->link(node, index)));
        }
        etude_close();
    }
    etude_close();
}
