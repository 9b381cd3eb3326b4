class Solution {
public:
    int pairSum(ListNode* head) {
        ListNode* slow = head;
        for (ListNode* fast = head; fast; fast = fast->next->next) slow = slow->next;

        ListNode* back = nullptr;
        while (slow) {
            ListNode* rest = slow->next;
            slow->next = back;
            back = slow;
            slow = rest;
        }

        int best = 0;
        for (; back; head = head->next, back = back->next) {
            best = max(best, head->val + back->val);
        }
        return best;
    }
};
