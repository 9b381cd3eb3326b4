class Solution {
public:
    ListNode* removeNthFromEnd(ListNode* head, int n) {
        ListNode dummy(0, head);
        ListNode *prev = &dummy, *lead = head;
        for (int i = 0; i < n; i++) lead = lead->next;
        for (; lead; lead = lead->next) prev = prev->next;
        prev->next = prev->next->next;
        return dummy.next;
    }
};
