class Solution {
public:
    ListNode* deleteDuplicates(ListNode* head) {
        ListNode dummy(0, head);
        ListNode* prev = &dummy;
        while (prev->next) {
            ListNode* last = prev->next;
            while (last->next && last->next->val == last->val) last = last->next;
            if (last == prev->next) {
                prev = last;
            } else {
                prev->next = last->next;
            }
        }
        return dummy.next;
    }
};
