double* scaleAll(double* values, int valuesSize, double factor, int* returnSize) {
    for (int i = 0; i < valuesSize; i++) values[i] *= factor;
    *returnSize = valuesSize;
    return values;
}
