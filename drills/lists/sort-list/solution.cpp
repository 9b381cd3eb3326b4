class Solution {
public:
    ListNode* sortList(ListNode* head) {
        if (!head || !head->next) return head;
        ListNode *slow = head, *fast = head->next;
        while (fast && fast->next) {
            slow = slow->next;
            fast = fast->next->next;
        }
        ListNode* second = slow->next;
        slow->next = nullptr;
        ListNode *left = sortList(head), *right = sortList(second);

        ListNode dummy;
        ListNode* tail = &dummy;
        while (left && right) {
            ListNode*& lower = left->val <= right->val ? left : right;
            tail->next = lower;
            tail = lower;
            lower = lower->next;
        }
        tail->next = left ? left : right;
        return dummy.next;
    }
};
