class Solution {
public:
    vector<int> distanceK(TreeNode* root, TreeNode* target, int k) {
        unordered_map<int, vector<int>> neighbours;
        link(root, neighbours);
        vector<int> ring{target->val};
        unordered_set<int> seen{target->val};
        for (int step = 0; step < k; step++) {
            vector<int> next;
            for (int value : ring) {
                for (int other : neighbours[value]) {
                    if (seen.insert(other).second) next.push_back(other);
                }
            }
            ring = next;
        }
        return ring;
    }

private:
    void link(TreeNode* node, unordered_map<int, vector<int>>& neighbours) {
        for (TreeNode* child : {node->left, node->right}) {
            if (!child) continue;
            neighbours[node->val].push_back(child->val);
            neighbours[child->val].push_back(node->val);
            link(child, neighbours);
        }
    }
};
