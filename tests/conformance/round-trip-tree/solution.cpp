class Codec {
    TreeNode* build(istream& words) {
        string word;
        words >> word;
        if (word == "#") return nullptr;
        return new TreeNode{stoi(word), build(words), build(words)};
    }

public:
    string serialize(TreeNode* root) {
        if (!root) return "#";
        return to_string(root->val) + " " + serialize(root->left) + " " + serialize(root->right);
    }

    TreeNode* deserialize(string data) {
        istringstream words(data);
        return build(words);
    }
};
