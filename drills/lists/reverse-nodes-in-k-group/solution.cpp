class Solution {
public:
    ListNode* reverseKGroup(ListNode* head, int k) {
        int length = 0;
        for (ListNode* node = head; node; node = node->next) length++;

        ListNode dummy(0, head);
        ListNode* before = &dummy;
        for (int group = 0; group < length / k; group++) {
            ListNode *first = before->next, *node = first, *back = nullptr;
            for (int i = 0; i < k; i++) {
                ListNode* rest = node->next;
                node->next = back;
                back = node;
                node = rest;
            }
            before->next = back;
            first->next = node;
            before = first;
        }
        return dummy.next;
    }
};
