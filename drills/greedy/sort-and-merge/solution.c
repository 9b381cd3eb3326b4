static int byStart(const void* a, const void* b) {
    int x = (*(int* const*)a)[0], y = (*(int* const*)b)[0];
    return (x > y) - (x < y);
}

int coveredLength(int** intervals, int intervalsSize, int* intervalsColSize) {
    qsort(intervals, intervalsSize, sizeof *intervals, byStart);
    int total = 0, start = 0, end = 0;
    for (int i = 0; i < intervalsSize; i++) {
        if (intervals[i][0] > end) {
            total += end - start;
            start = intervals[i][0];
        }
        if (intervals[i][1] > end) end = intervals[i][1];
    }
    return total + end - start;
}
