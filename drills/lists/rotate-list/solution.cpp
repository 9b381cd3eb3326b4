class Solution {
public:
    ListNode* rotateRight(ListNode* head, int k) {
        if (!head) return nullptr;
        int length = 0;
        for (ListNode* node = head; node; node = node->next) length++;

        ListNode *cut = head, *lead = head;
        for (int i = 0; i < k % length; i++) lead = lead->next;
        for (; lead->next; lead = lead->next) cut = cut->next;

        lead->next = head;
        ListNode* front = cut->next;
        cut->next = nullptr;
        return front;
    }
};
