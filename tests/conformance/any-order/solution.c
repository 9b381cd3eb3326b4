char*** groupByLength(char** words, int wordsSize, int* returnSize, int** returnColumnSizes) {
    char*** groups = malloc(wordsSize * sizeof *groups);
    int* sizes = *returnColumnSizes = calloc(wordsSize, sizeof *sizes);
    *returnSize = 0;
    for (int i = 0; i < wordsSize; i++) {
        int g = 0;
        while (g < *returnSize && strlen(groups[g][0]) != strlen(words[i])) g++;
        if (g == *returnSize) groups[(*returnSize)++] = malloc(wordsSize * sizeof **groups);
        groups[g][sizes[g]++] = words[i];
    }
    return groups;
}
