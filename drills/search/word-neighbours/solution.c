static int compareWords(const void* a, const void* b) {
    return strcmp(*(char* const*)a, *(char* const*)b);
}

char** wordNeighbours(char* word, char** words, int wordsSize, int* returnSize) {
    // A sorted array serves as the set.
    qsort(words, wordsSize, sizeof *words, compareWords);
    char** neighbours = malloc(25 * strlen(word) * sizeof *neighbours);
    *returnSize = 0;
    for (int i = 0; word[i]; i++) {
        char original = word[i];
        for (char letter = 'a'; letter <= 'z'; letter++) {
            word[i] = letter;
            if (letter != original && bsearch(&word, words, wordsSize, sizeof *words, compareWords))
                neighbours[(*returnSize)++] = strdup(word);
        }
        word[i] = original;
    }
    return neighbours;
}
