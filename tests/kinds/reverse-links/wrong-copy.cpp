class Solution {
public:
    ListNode* reverseOnto(ListNode* source, ListNode* target) {
        for (; source; source = source->next) target = new ListNode(source->val, target);
        return target;
    }
};
