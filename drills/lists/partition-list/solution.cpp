class Solution {
public:
    ListNode* partition(ListNode* head, int x) {
        ListNode low, high;
        ListNode *lowTail = &low, *highTail = &high;
        for (; head; head = head->next) {
            ListNode*& tail = head->val < x ? lowTail : highTail;
            tail->next = head;
            tail = head;
        }
        highTail->next = nullptr;
        lowTail->next = high.next;
        return low.next;
    }
};
