int swapAll(int* left, int leftSize, int* right, int rightSize) {
    for (int i = 0; i < MIN(leftSize, rightSize); i++) {
        int held = left[i];
        left[i] = right[i];
        right[i] = held;
    }
    return leftSize;
}
