class Solution {
public:
    void reorderList(ListNode* head) {
        ListNode *slow = head, *fast = head;
        while (fast->next && fast->next->next) {
            slow = slow->next;
            fast = fast->next->next;
        }
        ListNode* back = reversed(slow->next);
        slow->next = nullptr;

        for (ListNode* front = head; back; front = front->next->next) {
            ListNode* rest = back->next;
            back->next = front->next;
            front->next = back;
            back = rest;
        }
    }

private:
    static ListNode* reversed(ListNode* head) {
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
