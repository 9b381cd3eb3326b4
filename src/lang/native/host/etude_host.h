/* What the host offers to the glue. It follows a solution's own code, so every name has a prefix. */
#ifndef ETUDE_HOST_H
#define ETUDE_HOST_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* A solution may define `int` as a macro. */
typedef int etude_int;

/* How to handle one kind of node, which the solution may have declared itself. */
typedef struct {
    void *(*make)(int value);
    int (*value)(void *node);
    int (*degree)(void *node);
    void *(*link)(void *node, int index);
    /* Called with rising indices. */
    void (*attach)(void *node, int index, void *other);
    /* It means something only in a quad tree. */
    int (*is_leaf)(void *node);
} etude_nodes;

/* The glue's entry point: reads one case, calls the solution and writes its answer. */
#ifndef __clang__
__attribute__((externally_visible))
#endif
void etude_answer(void);

/* Each reads the next value of the case. Strings and nodes become the solution's. */
int etude_read_length(void);
long long etude_read_integer(void);
double etude_read_double(void);
int etude_read_bool(void);
char etude_read_char(void);
char *etude_read_string(void);
/* Valid until the next case, and may hold zero bytes. */
const char *etude_read_text(size_t *length);
void *etude_read_list(const etude_nodes *type);
void *etude_read_tree(const etude_nodes *type);
void *etude_read_graph(const etude_nodes *type);
void *etude_read_random_list(const etude_nodes *type);
void *etude_read_next_tree(const etude_nodes *type);
void *etude_read_reference(const etude_nodes *type);
void etude_read_cycle(const etude_nodes *type);

/* Reads the method names and the start of the constructor's arguments. */
void etude_read_calls(const char *const *names);
/* The index among those names of the next method, whose arguments follow, or -1. */
int etude_next_call(void);

/* The next call may allocate this much without its counting as the solution's space. */
void etude_excuse_bytes(size_t bytes);
/* These surround each call of the solution. */
void etude_begin_call(void);
void etude_end_call(void);

/* In a harness that only decodes, the text to decode, valid until the next case. Otherwise null. */
const char *etude_given_text(size_t *length);
/* In a harness that only encodes, writes the text as the answer and returns 1. */
int etude_sends_text(const char *text, size_t length);

void etude_open(void);
void etude_close(void);
void etude_write_null(void);
void etude_write_integer(long long value);
void etude_write_double(double value);
void etude_write_bool(int value);
void etude_write_char(char value);
void etude_write_string(const char *text);
void etude_write_text(const char *text, size_t length);
void etude_write_list(const etude_nodes *type, const void *head);
void etude_write_tree(const etude_nodes *type, const void *root);
void etude_write_graph(const etude_nodes *type, const void *start);
void etude_write_random_list(const etude_nodes *type, const void *head);
void etude_write_next_tree(const etude_nodes *type, const void *root);
void etude_write_quad_tree(const etude_nodes *type, const void *root);
void etude_write_reference(const etude_nodes *type, const void *node);

/* Stands for a size that the solution has yet to set. */
#define ETUDE_UNSET (-0x41414142)
/* The size, if an array can have it. Otherwise 0, and the answer is invalid. */
int etude_checked_size(const void *items, int size, const char *name);
/* A copy of an encoded text, so that decoding gets nothing else from it. */
char *etude_copy_encoded(const char *text);
/* Room for exactly this many bytes, zeroed. */
void *etude_allocate(size_t bytes);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
