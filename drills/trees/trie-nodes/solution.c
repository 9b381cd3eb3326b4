int countPrefixes(char** words, int wordsSize) {
    size_t letters = 0;
    for (int i = 0; i < wordsSize; i++) letters += strlen(words[i]);

    // A node is a row. Row 0 is the root, which is no one's child, so 0 also means none.
    int (*children)[26] = calloc(letters + 1, sizeof *children);
    int count = 0;
    for (int i = 0; i < wordsSize; i++) {
        int node = 0;
        for (const char* letter = words[i]; *letter; letter++) {
            int* child = &children[node][*letter - 'a'];
            if (!*child) *child = ++count;
            node = *child;
        }
    }
    free(children);
    return count;
}
