static void push(int* heap, int* size, int value) {
    int i = (*size)++;
    for (; i > 0 && value > heap[(i - 1) / 2]; i = (i - 1) / 2) heap[i] = heap[(i - 1) / 2];
    heap[i] = value;
}

static int pop(int* heap, int* size) {
    int top = heap[0], last = heap[--*size], i = 0;
    for (int child = 1; child < *size; i = child, child = 2 * i + 1) {
        if (child + 1 < *size && heap[child + 1] > heap[child]) child++;
        if (last >= heap[child]) break;
        heap[i] = heap[child];
    }
    heap[i] = last;
    return top;
}

static int byFirstDay(const void* a, const void* b) {
    return (*(int* const*)a)[0] - (*(int* const*)b)[0];
}

int* bestJobs(int** jobs, int jobsSize, int* jobsColSize, int days, int* returnSize) {
    if (jobsSize > 0) qsort(jobs, jobsSize, sizeof *jobs, byFirstDay);
    int* heap = malloc((jobsSize + 1) * sizeof *heap);
    int* taken = malloc(days * sizeof *taken);
    int size = 0, opened = 0;
    for (int day = 0; day < days; day++) {
        while (opened < jobsSize && jobs[opened][0] <= day) push(heap, &size, jobs[opened++][1]);
        taken[day] = size > 0 ? pop(heap, &size) : -1;
    }
    free(heap);
    *returnSize = days;
    return taken;
}
