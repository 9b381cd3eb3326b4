static struct Node* make(struct Node node) {
    return memcpy(malloc(sizeof node), &node, sizeof node);
}

static struct Node* leaf(int cell) { return make((struct Node){cell, true}); }

struct Node* construct(int** grid, int gridSize, int* gridColSize) {
    if (gridSize == 1) return leaf(grid[0][0]);
    return make((struct Node){
        false, false, leaf(grid[0][0]), leaf(grid[0][1]), leaf(grid[1][0]), leaf(grid[1][1])});
}
