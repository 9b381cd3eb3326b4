int* letterCounts(char* s, int* returnSize) {
    int* counts = calloc(26, sizeof *counts);
    for (; *s; s++) counts[*s - 'a']++;
    *returnSize = 26;
    return counts;
}
