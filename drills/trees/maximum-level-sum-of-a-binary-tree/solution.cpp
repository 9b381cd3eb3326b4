class Solution {
public:
    int maxLevelSum(TreeNode* root) {
        int bestSum = root->val, bestLevel = 1;
        queue<TreeNode*> waiting;
        waiting.push(root);
        for (int number = 1; !waiting.empty(); number++) {
            int total = 0;
            for (int count = waiting.size(); count > 0; count--) {
                TreeNode* node = waiting.front();
                waiting.pop();
                total += node->val;
                if (node->left) waiting.push(node->left);
                if (node->right) waiting.push(node->right);
            }
            if (total > bestSum) {
                bestSum = total;
                bestLevel = number;
            }
        }
        return bestLevel;
    }
};
