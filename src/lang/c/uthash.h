/* The macros of uthash, which LeetCode gives to C solutions, on a small table of our own. */
#ifndef UTHASH_H
#define UTHASH_H

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

typedef struct UT_hash_handle {
    struct UT_hash_table *tbl;
    /* The items added before and after this one. */
    void *prev, *next;
    struct UT_hash_handle *hh_next;
    const void *key;
    unsigned keylen, hashv;
} UT_hash_handle;

typedef struct UT_hash_table {
    UT_hash_handle **buckets;
    unsigned num_buckets, num_items;
    void *last;
    /* Where an item has its handle. */
    size_t hho;
} UT_hash_table;

static inline UT_hash_handle *etude_handle(const void *item, size_t offset) {
    return (UT_hash_handle *)((char *)item + offset);
}

static inline unsigned etude_hash(const void *key, unsigned length) {
    unsigned hash = 2166136261u;
    for (unsigned i = 0; i < length; i++) hash = (hash ^ ((const unsigned char *)key)[i]) * 16777619u;
    return hash ^ hash >> 15;
}

static inline UT_hash_handle **etude_bucket(UT_hash_table *table, unsigned hash) {
    return &table->buckets[hash & (table->num_buckets - 1)];
}

static inline void *etude_hash_find(UT_hash_table *table, const void *key, unsigned length) {
    if (!table) return NULL;
    unsigned hash = etude_hash(key, length);
    for (UT_hash_handle *at = *etude_bucket(table, hash); at; at = at->hh_next) {
        if (at->hashv == hash && at->keylen == length && !memcmp(at->key, key, length)) {
            return (char *)at - table->hho;
        }
    }
    return NULL;
}

static inline void etude_add_to_bucket(UT_hash_handle *handle) {
    UT_hash_handle **bucket = etude_bucket(handle->tbl, handle->hashv);
    handle->hh_next = *bucket;
    *bucket = handle;
}

/* This and the next return the new head. */
static inline void *etude_hash_add(void *head, void *item, size_t offset, const void *key,
                                   unsigned length) {
    UT_hash_table *table = head ? etude_handle(head, offset)->tbl : calloc(1, sizeof *table);
    if (table->num_items++ == table->num_buckets) {
        free(table->buckets);
        table->num_buckets = table->num_buckets ? table->num_buckets * 4 : 16;
        table->buckets = calloc(table->num_buckets, sizeof *table->buckets);
        for (void *at = head; at; at = etude_handle(at, offset)->next) {
            etude_add_to_bucket(etude_handle(at, offset));
        }
    }
    UT_hash_handle *handle = etude_handle(item, offset);
    *handle = (UT_hash_handle){table, table->last, NULL, NULL, key, length, etude_hash(key, length)};
    etude_add_to_bucket(handle);
    if (table->last) etude_handle(table->last, offset)->next = item;
    table->last = item;
    table->hho = offset;
    return head ? head : item;
}

static inline void etude_hash_clear(UT_hash_table *table) {
    if (table) free(table->buckets);
    free(table);
}

static inline void *etude_hash_delete(void *head, UT_hash_handle *handle) {
    UT_hash_table *table = handle->tbl;
    UT_hash_handle **link = etude_bucket(table, handle->hashv);
    while (*link != handle) link = &(*link)->hh_next;
    *link = handle->hh_next;
    *(handle->prev ? &etude_handle(handle->prev, table->hho)->next : &head) = handle->next;
    *(handle->next ? &etude_handle(handle->next, table->hho)->prev : &table->last) = handle->prev;
    if (--table->num_items == 0) etude_hash_clear(table);
    return head;
}

/* A stable merge sort of `count` items from `*rest`, which it moves past them. */
static inline void *etude_hash_merge(void **rest, unsigned count, size_t offset,
                                     int (*compare)(void *, void *)) {
    void *first = *rest, **end = &first;
    if (count == 1) {
        *rest = etude_handle(first, offset)->next;
        etude_handle(first, offset)->next = NULL;
        return first;
    }
    void *left = etude_hash_merge(rest, count / 2, offset, compare);
    void *right = etude_hash_merge(rest, count - count / 2, offset, compare);
    while (left || right) {
        void **least = !right || (left && compare(left, right) <= 0) ? &left : &right;
        *end = *least;
        end = &etude_handle(*least, offset)->next;
        *least = *end;
    }
    return first;
}

static inline void *etude_hash_sort(void *head, UT_hash_table *table, int (*compare)(void *, void *)) {
    if (!table) return head;
    head = etude_hash_merge(&head, table->num_items, table->hho, compare);
    table->last = NULL;
    for (void *at = head; at; at = etude_handle(at, table->hho)->next) {
        etude_handle(at, table->hho)->prev = table->last;
        table->last = at;
    }
    return head;
}

#define ETUDE_TABLE(hh, head) ((head) ? (head)->hh.tbl : NULL)

#define HASH_FIND(hh, head, key, length, out) \
    ((out) = etude_hash_find(ETUDE_TABLE(hh, head), key, length))
#define HASH_ADD_KEYPTR(hh, head, key, length, item) \
    ((head) = etude_hash_add(head, item, offsetof(__typeof__(*(item)), hh), key, length))
#define HASH_ADD(hh, head, field, length, item) HASH_ADD_KEYPTR(hh, head, &(item)->field, length, item)
#define HASH_DELETE(hh, head, item) ((head) = etude_hash_delete(head, &(item)->hh))
#define HASH_REPLACE(hh, head, field, length, item, old)                             \
    do {                                                                             \
        if (HASH_FIND(hh, head, &(item)->field, length, old)) HASH_DELETE(hh, head, old); \
        HASH_ADD(hh, head, field, length, item);                                     \
    } while (0)
#define HASH_CLEAR(hh, head) (etude_hash_clear(ETUDE_TABLE(hh, head)), (head) = NULL)
#define HASH_CNT(hh, head) ((head) ? (head)->hh.tbl->num_items : 0u)
#define HASH_SRT(hh, head, compare) \
    ((head) = etude_hash_sort(head, ETUDE_TABLE(hh, head), (int (*)(void *, void *))(compare)))
#define HASH_ITER(hh, head, item, ahead) \
    for ((item) = (head); (ahead) = (item) ? (item)->hh.next : NULL, (item); (item) = (ahead))

#define HASH_FIND_INT(head, key, out) HASH_FIND(hh, head, key, sizeof(int), out)
#define HASH_FIND_PTR(head, key, out) HASH_FIND(hh, head, key, sizeof(void *), out)
#define HASH_FIND_STR(head, key, out) HASH_FIND(hh, head, key, strlen(key), out)
#define HASH_ADD_INT(head, field, item) HASH_ADD(hh, head, field, sizeof(int), item)
#define HASH_ADD_PTR(head, field, item) HASH_ADD(hh, head, field, sizeof(void *), item)
#define HASH_ADD_STR(head, field, item) HASH_ADD(hh, head, field[0], strlen((item)->field), item)
#define HASH_REPLACE_INT(head, field, item, old) HASH_REPLACE(hh, head, field, sizeof(int), item, old)
#define HASH_REPLACE_PTR(head, field, item, old) HASH_REPLACE(hh, head, field, sizeof(void *), item, old)
#define HASH_REPLACE_STR(head, field, item, old) \
    HASH_REPLACE(hh, head, field[0], strlen((item)->field), item, old)
#define HASH_DEL(head, item) HASH_DELETE(hh, head, item)
#define HASH_COUNT(head) HASH_CNT(hh, head)
#define HASH_SORT(head, compare) HASH_SRT(hh, head, compare)

#endif
