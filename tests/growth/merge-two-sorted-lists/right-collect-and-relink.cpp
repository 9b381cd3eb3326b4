class Solution {
public:
    ListNode* mergeTwoLists(ListNode* list1, ListNode* list2) {
        vector<ListNode*> nodes;
        for (; list1; list1 = list1->next) nodes.push_back(list1);
        int split = nodes.size();
        for (; list2; list2 = list2->next) nodes.push_back(list2);
        inplace_merge(nodes.begin(), nodes.begin() + split, nodes.end(),
                      [](ListNode* a, ListNode* b) { return a->val < b->val; });
        ListNode* head = nullptr;
        for (auto it = nodes.rbegin(); it != nodes.rend(); ++it) {
            (*it)->next = head;
            head = *it;
        }
        return head;
    }
};
