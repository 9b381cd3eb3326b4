class Solution {
    unordered_map<Node*, Node*> copies;

public:
    Node* copyRandomList(Node* head) {
        if (!head || copies.count(head)) return copies[head];
        Node* copy = copies[head] = new Node(head->val);
        copy->next = copyRandomList(head->next);
        copy->random = copyRandomList(head->random);
        return copy;
    }
};
