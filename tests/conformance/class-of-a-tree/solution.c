typedef struct {
    struct TreeNode* node;
} BSTIterator;

BSTIterator* bSTIteratorCreate(struct TreeNode* root) {
    BSTIterator* obj = malloc(sizeof(BSTIterator));
    obj->node = root;
    return obj;
}

int bSTIteratorNext(BSTIterator* obj) {
    int value = obj->node->val;
    obj->node = obj->node->right;
    return value;
}

bool bSTIteratorHasNext(BSTIterator* obj) { return obj->node; }

void bSTIteratorFree(BSTIterator* obj) { free(obj); }
