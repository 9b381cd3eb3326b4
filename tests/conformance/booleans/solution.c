bool* flipAll(bool* flags, int flagsSize, bool flip, int* returnSize) {
    static bool flipped[8];
    for (int i = 0; i < flagsSize; i++) flipped[i] = flags[i] != flip;
    *returnSize = flagsSize;
    return flipped;
}
