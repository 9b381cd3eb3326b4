static void push(int* heap, int* size, int value) {
    int i = (*size)++;
    for (; i > 0 && value < heap[(i - 1) / 2]; i = (i - 1) / 2) heap[i] = heap[(i - 1) / 2];
    heap[i] = value;
}

static int pop(int* heap, int* size) {
    int top = heap[0], last = heap[--*size], i = 0;
    for (int child = 1; child < *size; i = child, child = 2 * i + 1) {
        if (child + 1 < *size && heap[child + 1] < heap[child]) child++;
        if (last <= heap[child]) break;
        heap[i] = heap[child];
    }
    heap[i] = last;
    return top;
}

int* lowerMedians(int* nums, int numsSize, int* returnSize) {
    // The lower half is negated, to make a max-heap.
    int* lower = malloc(numsSize * sizeof *lower);
    int* upper = malloc(numsSize * sizeof *upper);
    int* medians = malloc(numsSize * sizeof *medians);
    int lowerSize = 0, upperSize = 0;
    for (int i = 0; i < numsSize; i++) {
        push(lower, &lowerSize, -nums[i]);
        push(upper, &upperSize, -pop(lower, &lowerSize));
        if (upperSize > lowerSize) push(lower, &lowerSize, -pop(upper, &upperSize));
        medians[i] = -lower[0];
    }
    free(lower);
    free(upper);
    *returnSize = numsSize;
    return medians;
}
