class Solution {
public:
    ListNode* joinLists(ListNode* first, vector<ListNode*>& others) {
        ListNode head(0, first), *tail = &head;
        for (ListNode* other : others) {
            while (tail->next) tail = tail->next;
            tail->next = other;
        }
        return head.next;
    }
};
