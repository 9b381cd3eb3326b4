int leftAfterPairs(int* nums, int numsSize) {
    int* stack = malloc(numsSize * sizeof *stack);  // room for every push
    int size = 0;  // the top is stack[size - 1]
    for (int i = 0; i < numsSize; i++) {
        if (size > 0 && stack[size - 1] == nums[i]) {  // if not empty, peek
            size--;  // pop
        } else {
            stack[size++] = nums[i];  // push
        }
    }
    free(stack);
    return size;
}
