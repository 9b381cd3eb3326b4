class Solution {
public:
    int kthSmallest(TreeNode* root, int k) {
        stack<TreeNode*> passed;
        for (TreeNode* node = root;; node = node->right) {
            for (; node; node = node->left) passed.push(node);
            node = passed.top();
            passed.pop();
            if (--k == 0) return node->val;
        }
    }
};
