int* previousSmaller(int* nums, int numsSize, int* returnSize) {
    int* nearest = malloc(numsSize * sizeof *nearest);
    int* stack = malloc(numsSize * sizeof *stack);
    int depth = 0;
    for (int i = 0; i < numsSize; i++) {
        while (depth > 0 && nums[stack[depth - 1]] >= nums[i]) depth--;
        nearest[i] = depth > 0 ? stack[depth - 1] : -1;
        stack[depth++] = i;
    }
    free(stack);
    *returnSize = numsSize;
    return nearest;
}
