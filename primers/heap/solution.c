// C has no heap, so write push and pop on an array.
static void push(int* heap, int* size, int value) {
    int i = (*size)++;
    while (i > 0 && value < heap[(i - 1) / 2]) {
        heap[i] = heap[(i - 1) / 2];  // the larger item above moves down
        i = (i - 1) / 2;
    }
    heap[i] = value;
}

static int pop(int* heap, int* size) {
    int top = heap[0], last = heap[--*size], i = 0;
    while (2 * i + 1 < *size) {
        int child = 2 * i + 1;
        if (child + 1 < *size && heap[child + 1] < heap[child]) child++;
        if (last <= heap[child]) break;
        heap[i] = heap[child];  // the smaller child moves up
        i = child;
    }
    heap[i] = last;
    return top;
}

int countJoins(int* ropes, int ropesSize, int least) {
    int* heap = malloc(ropesSize * sizeof *heap);
    int size = 0, joins = 0;
    for (int i = 0; i < ropesSize; i++) push(heap, &size, ropes[i]);
    while (size > 1 && heap[0] < least) {  // size, and peek
        int joined = pop(heap, &size) + pop(heap, &size);
        push(heap, &size, joined);
        joins++;
    }
    free(heap);
    return joins;
}
