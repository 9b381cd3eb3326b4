class Solution {
public:
    Node* cloneGraph(Node* node) {
        unordered_map<Node*, Node*> copies;
        function<Node*(Node*)> copyOf = [&](Node* original) {
            if (copies.count(original)) return copies[original];
            Node* copy = copies[original] = new Node(original->val);
            for (Node* neighbor : original->neighbors) copy->neighbors.push_back(copyOf(neighbor));
            return copy;
        };
        return node ? copyOf(node) : nullptr;
    }
};
