int* squareToCell(int n, int square, int* returnSize) {
    int level = (square - 1) / n, along = (square - 1) % n;
    int* cell = malloc(2 * sizeof *cell);
    cell[0] = n - 1 - level;
    cell[1] = level % 2 == 0 ? along : n - 1 - along;
    *returnSize = 2;
    return cell;
}
