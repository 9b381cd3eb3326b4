class Solution {
public:
    bool isSubtree(TreeNode* root, TreeNode* subRoot) {
        string whole;
        string part;
        write(root, whole);
        write(subRoot, part);
        return whole.find(part) != string::npos;
    }

private:
    void write(TreeNode* node, string& out) {
        if (!node) {
            out += ",#";
            return;
        }
        out += "," + to_string(node->val);
        write(node->left, out);
        write(node->right, out);
    }
};
