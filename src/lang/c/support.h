/* What the glue uses. It comes before the solution, whose macros therefore cannot change it. */
#include "etude_host.h"

typedef long long etude_long;
typedef double etude_double;
typedef bool etude_bool;
typedef char etude_char;
typedef char *etude_string;

/* Each defines the `etude_nodes` of one struct, from expressions on `etude_at` and `etude_index`. */
#define ETUDE_NODES(tag, degree, link, grow)                                                  \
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
    static const etude_nodes etude_##tag = {etude_make_##tag, etude_value_##tag,              \
        etude_degree_##tag, etude_link_##tag, etude_attach_##tag};

/* A file's own graph node may hold its neighbors in an array, which has no need to grow. */
#define ETUDE_GROW_NEIGHBORS                                                          \
    etude_at->numNeighbors++;                                                         \
    if (_Generic(&etude_at->neighbors, struct Node ***: 1, default: 0))               \
    etude_grow(&etude_at->neighbors, etude_at->numNeighbors)

static inline void etude_grow(void *array, int count) {
    *(void **)array = realloc(*(void **)array, count * sizeof(void *));
}

#define ETUDE_ListNode ETUDE_NODES(ListNode, 1, etude_at->next, )
#define ETUDE_TreeNode ETUDE_NODES(TreeNode, 2, *(etude_index ? &etude_at->right : &etude_at->left), )
#define ETUDE_Node \
    ETUDE_NODES(Node, etude_at->numNeighbors, etude_at->neighbors[etude_index], ETUDE_GROW_NEIGHBORS)
