typedef struct {
    int time, change;
} Event;

static int byTime(const void* a, const void* b) {
    int x = ((const Event*)a)->time, y = ((const Event*)b)->time;
    return (x > y) - (x < y);
}

int* openCounts(int** intervals, int intervalsSize, int* intervalsColSize, int* returnSize) {
    int n = 2 * intervalsSize;
    Event* events = malloc(n * sizeof *events);
    for (int i = 0; i < intervalsSize; i++) {
        events[2 * i] = (Event){intervals[i][0], 1};
        events[2 * i + 1] = (Event){intervals[i][1], -1};
    }
    qsort(events, n, sizeof *events, byTime);

    int* counts = malloc(n * sizeof *counts);
    *returnSize = 0;
    for (int i = 0, active = 0; i < n; i++) {
        active += events[i].change;
        if (i + 1 == n || events[i + 1].time != events[i].time) counts[(*returnSize)++] = active;
    }
    free(events);
    return counts;
}
