int* sharedValues(int* first, int firstSize, int* second, int secondSize, int* returnSize) {
    int* shared = malloc(firstSize * sizeof *shared);
    int i = 0, j = 0, count = 0;
    while (i < firstSize && j < secondSize) {
        if (first[i] < second[j]) {
            i++;
        } else if (first[i] > second[j]) {
            j++;
        } else {
            shared[count++] = first[i];
            i++;
            j++;
        }
    }
    *returnSize = count;
    return shared;
}
