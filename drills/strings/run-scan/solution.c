int** findRuns(char* s, int* returnSize, int** returnColumnSizes) {
    int n = strlen(s), count = 0, start = 0;
    int** runs = malloc(n * sizeof *runs);
    *returnColumnSizes = malloc(n * sizeof(int));
    while (start < n) {
        int end = start;
        while (end < n && s[end] == s[start]) end++;
        runs[count] = malloc(2 * sizeof(int));
        runs[count][0] = start;
        runs[count][1] = end - start;
        (*returnColumnSizes)[count++] = 2;
        start = end;
    }
    *returnSize = count;
    return runs;
}
