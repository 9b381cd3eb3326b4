static char* write(struct TreeNode* node, char* end) {
    if (!node) return end + sprintf(end, "#");
    end += sprintf(end, "%d ", node->val);
    return write(node->right, write(node->left, end));
}

static struct TreeNode* read(char** text) {
    if (**text == '#') {
        ++*text;
        return NULL;
    }
    struct TreeNode* node = malloc(sizeof *node);
    node->val = strtol(*text, text, 10);
    ++*text;
    node->left = read(text);
    node->right = read(text);
    return node;
}

char* serialize(struct TreeNode* root) {
    char* text = malloc(256);
    write(root, text);
    return text;
}

struct TreeNode* deserialize(char* data) {
    return read(&data);
}
