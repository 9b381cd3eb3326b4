int* countSteps(int n, int* returnSize) {
    // O(1): the same work for any n
    int* steps = calloc(3, sizeof *steps);
    // O(log n): the size halves each time
    for (int size = n; size > 1; size /= 2) steps[0]++;
    // O(n): one loop
    for (int i = 0; i < n; i++) steps[1]++;
    // O(n²): a loop inside a loop
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) steps[2]++;
    }
    *returnSize = 3;
    return steps;
}
