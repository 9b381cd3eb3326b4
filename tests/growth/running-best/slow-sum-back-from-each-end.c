// O(n²): sums backwards from each index.
#include <stdlib.h>

int* bestRunSums(int* nums, int numsSize, int* returnSize) {
    int* best = malloc(numsSize * sizeof(int));
    for (int end = 0; end < numsSize; end++) {
        int sum = 0;
        best[end] = nums[end];
        for (int start = end; start >= 0; start--) {
            sum += nums[start];
            if (sum > best[end]) {
                best[end] = sum;
            }
        }
    }
    *returnSize = numsSize;
    return best;
}
