// O(n²): walks to the tail for each node that it moves.
#include <stddef.h>

void reorderList(struct ListNode* head) {
    while (head && head->next && head->next->next) {
        struct ListNode* beforeLast = head;
        while (beforeLast->next->next) {
            beforeLast = beforeLast->next;
        }
        struct ListNode* last = beforeLast->next;
        beforeLast->next = NULL;
        last->next = head->next;
        head->next = last;
        head = last->next;
    }
}
