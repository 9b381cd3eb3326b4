int longestCommonRun(char* a, char* b) {
    int n = strlen(b), longest = 0;
    int* row = calloc(n + 1, sizeof *row);
    for (; *a; a++) {
        // From the right, row[j - 1] still holds the previous row.
        for (int j = n; j >= 1; j--) {
            row[j] = *a == b[j - 1] ? row[j - 1] + 1 : 0;
            if (row[j] > longest) longest = row[j];
        }
    }
    free(row);
    return longest;
}
