class Solution {
public:
    ListNode* mergeTwoLists(ListNode* list1, ListNode* list2) {
        ListNode dummy;
        ListNode* tail = &dummy;
        while (list1 && list2) {
            ListNode*& lower = list1->val <= list2->val ? list1 : list2;
            tail->next = lower;
            tail = lower;
            lower = lower->next;
        }
        tail->next = list1 ? list1 : list2;
        return dummy.next;
    }
};
