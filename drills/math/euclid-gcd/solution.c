int* lowestTerms(int a, int b, int* returnSize) {
    int x = abs(a), y = abs(b);
    while (y != 0) {
        int rest = x % y;
        x = y;
        y = rest;
    }
    if (a < 0 || (a == 0 && b < 0)) x = -x;
    int* pair = malloc(2 * sizeof *pair);
    pair[0] = a / x;
    pair[1] = b / x;
    *returnSize = 2;
    return pair;
}
