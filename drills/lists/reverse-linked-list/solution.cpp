class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        ListNode* prev = nullptr;
        while (head) {
            ListNode* rest = head->next;
            head->next = prev;
            prev = head;
            head = rest;
        }
        return prev;
    }
};
