int countInversions(int* nums, int numsSize) {
    if (numsSize < 2) return 0;
    int middle = numsSize / 2;
    int* left = malloc(numsSize * sizeof *left);
    memcpy(left, nums, numsSize * sizeof *left);
    int* right = left + middle;
    int count = countInversions(left, middle) + countInversions(right, numsSize - middle);

    // The calls have sorted both halves. Merging them sorts nums for the caller.
    for (int out = 0, i = 0, j = 0; out < numsSize; out++) {
        if (j == numsSize - middle || (i < middle && left[i] <= right[j])) {
            nums[out] = left[i++];
        } else {
            nums[out] = right[j++];
            count += middle - i;
        }
    }
    free(left);
    return count;
}
