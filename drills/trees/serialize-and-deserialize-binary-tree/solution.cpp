class Codec {
public:
    string serialize(TreeNode* root) {
        string data;
        queue<TreeNode*> waiting;
        for (waiting.push(root); !waiting.empty(); waiting.pop()) {
            TreeNode* node = waiting.front();
            data += node ? to_string(node->val) + ' ' : "# ";
            if (!node) continue;
            waiting.push(node->left);
            waiting.push(node->right);
        }
        return data;
    }

    TreeNode* deserialize(string data) {
        istringstream items(data);
        TreeNode* root = nullptr;
        queue<TreeNode**> links;  // The links that wait for their item.
        links.push(&root);
        for (string item; items >> item; links.pop()) {
            if (item == "#") continue;
            auto* node = new TreeNode(stoi(item));
            *links.front() = node;
            links.push(&node->left);
            links.push(&node->right);
        }
        return root;
    }
};
