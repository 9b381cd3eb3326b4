static struct Node* copy(struct Node* node, struct Node** copies) {
    if (copies[node->val]) return copies[node->val];
    struct Node* made = copies[node->val] = malloc(sizeof *made);
    *made = (struct Node){node->val, node->numNeighbors, malloc(node->numNeighbors * sizeof made)};
    for (int i = 0; i < node->numNeighbors; i++) made->neighbors[i] = copy(node->neighbors[i], copies);
    return made;
}

struct Node* cloneGraph(struct Node* node) {
    struct Node* copies[101] = {0};
    return node ? copy(node, copies) : NULL;
}
