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

int* largestValues(int* nums, int numsSize, int k, int* returnSize) {
    int* heap = malloc((k + 1) * sizeof *heap);
    int size = 0;
    for (int i = 0; i < numsSize; i++) {
        push(heap, &size, nums[i]);
        if (size > k) pop(heap, &size);
    }
    int* largest = malloc(k * sizeof *largest);
    for (int i = 0; i < k; i++) largest[i] = pop(heap, &size);
    free(heap);
    *returnSize = k;
    return largest;
}
