// Instantiates each template of the C++ prelude, so that the linters see it. It is never run.
#include "includes.hpp"
#include "support.hpp"

struct ListNode { int val; ListNode *next; };
struct TreeNode { int val; TreeNode *left, *right; };
struct Node { int val; vector<Node *> neighbors; };
struct Random { int val; Random *next, *random; };
struct Next { int val; Next *left, *right, *next; };
struct Quad { bool val, isLeaf; Quad *topLeft, *topRight, *bottomLeft, *bottomRight; };
struct Interval { int start, end; };

template <class... Kinds> void read_and_write() { (Kinds::etude_write(Kinds::etude_read()), ...); }

void etude_answer() {
    read_and_write<etude_int32, etude_int64, etude_double, etude_char, etude_bool, etude_string,
                   etude_vector<etude_int32>, etude_list<ListNode>, etude_tree<TreeNode>,
                   etude_reference<TreeNode>, etude_graph<Node>, etude_random_list<Random>,
                   etude_next_tree<Next>, etude_interval<Interval>>();
    etude_quad_tree<Quad>::etude_write(nullptr);
}
