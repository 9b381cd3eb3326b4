#include <stdbool.h>

struct ListNode {
    int val;
    struct ListNode* next;
};

/* Outside the range of values that a node may hold. */
#define SEEN 100001

bool hasCycle(struct ListNode* head) {
    for (; head; head = head->next) {
        if (head->val == SEEN) {
            return true;
        }
        head->val = SEEN;
    }
    return false;
}
