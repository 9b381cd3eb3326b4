/* Expands each macro of the C prelude, so that the linters see it. It is never run. */
#include "includes.h"
#include "support.h"
#include "uthash.h"

struct ListNode { int val; struct ListNode *next; };
struct TreeNode { int val; struct TreeNode *left, *right; };
struct Node { int val, numNeighbors; struct Node **neighbors; };
struct Random { int val; struct Random *next, *random; };
struct Next { int val; struct Next *left, *right, *next; };
struct Quad { bool val, isLeaf; struct Quad *topLeft, *topRight, *bottomLeft, *bottomRight; };
struct Interval { int start, end; };

ETUDE_List(ListNode)
ETUDE_Tree(TreeNode)
ETUDE_Graph(Node)
ETUDE_RandomList(Random)
ETUDE_NextTree(Next)
ETUDE_Quad(Quad)
ETUDE_Interval(Interval)

const etude_nodes *all_nodes[] = {&etude_ListNode, &etude_TreeNode, &etude_Node,
                                  &etude_Random,   &etude_Next,     &etude_Quad};

struct entry { int number; void *pointer; char name[8]; UT_hash_handle hh; };

static int by_number(struct entry *a, struct entry *b) { return a->number - b->number; }

unsigned use_table(struct entry *table, struct entry *item) {
    struct entry *found, *ahead;
    HASH_ADD_INT(table, number, item);
    HASH_ADD_PTR(table, pointer, item);
    HASH_ADD_STR(table, name, item);
    HASH_REPLACE_INT(table, number, item, found);
    HASH_REPLACE_PTR(table, pointer, item, found);
    HASH_REPLACE_STR(table, name, item, found);
    HASH_FIND_INT(table, &item->number, found);
    HASH_FIND_PTR(table, &item->pointer, found);
    HASH_FIND_STR(table, item->name, found);
    HASH_SORT(table, by_number);
    HASH_ITER(hh, table, found, ahead) HASH_DEL(table, found);
    unsigned count = HASH_COUNT(table);
    HASH_CLEAR(hh, table);
    return count;
}
