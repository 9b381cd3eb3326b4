class Solution {
public:
    void dropSecond(ListNode* head) {
        if (head->next) delete exchange(head->next, head->next->next);
    }
};
