class Solution {
public:
    ListNode* unlinkValue(ListNode* head, int x) {
        ListNode** link = &head;
        while (*link) {
            if ((*link)->val == x) {
                *link = (*link)->next;
            } else {
                link = &(*link)->next;
            }
        }
        return head;
    }
};
