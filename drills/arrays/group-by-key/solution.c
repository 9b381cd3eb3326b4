static int keyOf(const char* word) {
    return (word[0] - 'a') * 26 + (word[strlen(word) - 1] - 'a');
}

char*** groupByEnds(char** words, int wordsSize, int* returnSize, int** returnColumnSizes) {
    int members[26 * 26] = {0}, places[26 * 26], count = 0;
    for (int i = 0; i < wordsSize; i++) {
        int key = keyOf(words[i]);
        if (members[key]++ == 0) places[key] = count++;
    }
    char*** groups = calloc(count, sizeof *groups);
    int* sizes = calloc(count, sizeof *sizes);
    for (int i = 0; i < wordsSize; i++) {
        int key = keyOf(words[i]), place = places[key];
        if (!groups[place]) groups[place] = malloc(members[key] * sizeof(char*));
        groups[place][sizes[place]++] = words[i];
    }
    *returnSize = count;
    *returnColumnSizes = sizes;
    return groups;
}
