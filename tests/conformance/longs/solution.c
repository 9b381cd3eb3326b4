long long* addToEach(long long* values, int valuesSize, long long step, int* returnSize) {
    for (int i = 0; i < valuesSize; i++) values[i] += step;
    *returnSize = valuesSize;
    return valuesSize ? values : NULL;
}
