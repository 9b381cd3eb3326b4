class Solution {
public:
    ListNode* reverseOnto(ListNode* source, ListNode* target) {
        queue<ListNode*> nodes;
        for (; source; source = source->next) {
            nodes.push(source);
        }
        for (; !nodes.empty(); nodes.pop()) {
            nodes.front()->next = target;
            target = nodes.front();
        }
        return target;
    }
};
