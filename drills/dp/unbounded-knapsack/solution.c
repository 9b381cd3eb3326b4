bool canFillExactly(int* sizes, int sizesSize, int target) {
    bool reachable[10001] = {true};
    for (int i = 0; i < sizesSize; i++) {
        for (int total = sizes[i]; total <= target; total++) {
            reachable[total] |= reachable[total - sizes[i]];
        }
    }
    return reachable[target];
}
