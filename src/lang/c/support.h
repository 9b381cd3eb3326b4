/* What the glue uses. It comes before the solution, whose macros therefore cannot change it. */
#include "etude_host.h"

typedef long long etude_long;
typedef double etude_double;
typedef bool etude_bool;
typedef char etude_char;
typedef char *etude_string;

/* Each defines the `etude_nodes` of one struct, from expressions on `etude_at` and `etude_index`. */
#define ETUDE_NODES(tag, degree, link, grow, is_leaf)                                         \
    static void *etude_make_##tag(etude_int etude_value) {                                    \
        struct tag *etude_at = etude_allocate(sizeof *etude_at);                              \
        etude_at->val = etude_value;                                                          \
        return etude_at;                                                                      \
    }                                                                                         \
    static etude_int etude_value_##tag(void *etude_node) {                                    \
        return ((struct tag *)etude_node)->val;                                               \
    }                                                                                         \
    static etude_int etude_degree_##tag(void *etude_node) {                                   \
        struct tag *etude_at = etude_node;                                                    \
        (void)etude_at;                                                                       \
        return degree;                                                                        \
    }                                                                                         \
    static void *etude_link_##tag(void *etude_node, etude_int etude_index) {                  \
        struct tag *etude_at = etude_node;                                                    \
        (void)etude_index;                                                                    \
        return link;                                                                          \
    }                                                                                         \
    static void etude_attach_##tag(void *etude_node, etude_int etude_index, void *etude_to) { \
        struct tag *etude_at = etude_node;                                                    \
        (void)etude_index;                                                                    \
        grow;                                                                                 \
        link = etude_to;                                                                      \
    }                                                                                         \
    static etude_int etude_is_leaf_##tag(void *etude_node) {                                  \
        struct tag *etude_at = etude_node;                                                    \
        (void)etude_at;                                                                       \
        return is_leaf;                                                                       \
    }                                                                                         \
    static const etude_nodes etude_##tag = {etude_make_##tag, etude_value_##tag,              \
        etude_degree_##tag, etude_link_##tag, etude_attach_##tag, etude_is_leaf_##tag};

/* A file's own graph node may hold its neighbors in an array, which has no need to grow. */
#define ETUDE_GROW_NEIGHBORS                                                          \
    etude_at->numNeighbors++;                                                         \
    if (_Generic(&etude_at->neighbors, struct Node ***: 1, default: 0))               \
    etude_grow(&etude_at->neighbors, etude_at->numNeighbors)

static inline void etude_grow(void *array, int count) {
    *(void **)array = realloc(*(void **)array, count * sizeof(void *));
}

/* The field `first` where `etude_index` is `number`, and otherwise `other`. It can be assigned to. */
#define ETUDE_LINK(number, first, other) (*(etude_index == number ? &etude_at->first : &other))

/* The glue uses one of these for each kind of node that it has, with the struct's tag. */
#define ETUDE_List(tag) ETUDE_NODES(tag, 1, etude_at->next, , 0)
#define ETUDE_Tree(tag) ETUDE_NODES(tag, 2, ETUDE_LINK(0, left, etude_at->right), , 0)
#define ETUDE_Graph(tag) \
    ETUDE_NODES(tag, etude_at->numNeighbors, etude_at->neighbors[etude_index], ETUDE_GROW_NEIGHBORS, 0)
#define ETUDE_RandomList(tag) ETUDE_NODES(tag, 2, ETUDE_LINK(0, next, etude_at->random), , 0)
#define ETUDE_NextTree(tag) \
    ETUDE_NODES(tag, 3, ETUDE_LINK(0, left, ETUDE_LINK(1, right, etude_at->next)), , 0)
#define ETUDE_Quad(tag)                                                                          \
    ETUDE_NODES(tag, 4,                                                                          \
        ETUDE_LINK(0, topLeft, ETUDE_LINK(1, topRight, ETUDE_LINK(2, bottomLeft, etude_at->bottomRight))), \
        , etude_at->isLeaf)
#define ETUDE_Interval(tag)                                          \
    static inline struct tag etude_read_interval(void) {             \
        struct tag etude_interval = {0};                             \
        etude_read_length();                                         \
        etude_interval.start = etude_read_integer();                 \
        etude_interval.end = etude_read_integer();                   \
        return etude_interval;                                       \
    }                                                                \
    static inline void etude_write_interval(struct tag etude_interval) { \
        etude_open();                                                \
        etude_write_integer(etude_interval.start);                   \
        etude_write_integer(etude_interval.end);                     \
        etude_close();                                               \
    }
