int* powersOfTwo(int n, int* returnSize) {
    int* powers = malloc(31 * sizeof *powers);
    *returnSize = 0;
    for (; n != 0; n &= n - 1) powers[(*returnSize)++] = n & -n;
    return powers;
}
