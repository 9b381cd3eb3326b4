// What is left of a row.
typedef struct {
    int *front, *end;
} Rest;

static void siftDown(Rest* heap, int size, int i) {
    for (int child = 2 * i + 1; child < size; i = child, child = 2 * i + 1) {
        if (child + 1 < size && *heap[child + 1].front < *heap[child].front) child++;
        if (*heap[i].front <= *heap[child].front) break;
        Rest parent = heap[i];
        heap[i] = heap[child];
        heap[child] = parent;
    }
}

int* smallestMerged(int** rows, int rowsSize, int* rowsColSize, int m, int* returnSize) {
    Rest* heap = malloc(rowsSize * sizeof *heap);
    int size = 0;
    for (int i = 0; i < rowsSize; i++) {
        if (rowsColSize[i] > 0) heap[size++] = (Rest){rows[i], rows[i] + rowsColSize[i]};
    }
    for (int i = size / 2 - 1; i >= 0; i--) siftDown(heap, size, i);

    int* merged = malloc(m * sizeof *merged);
    *returnSize = 0;
    while (size > 0 && *returnSize < m) {
        merged[(*returnSize)++] = *heap[0].front++;
        if (heap[0].front == heap[0].end) heap[0] = heap[--size];
        siftDown(heap, size, 0);
    }
    free(heap);
    return merged;
}
