char* encode(char** strs, int strsSize) {
    static char text[256];
    char* end = text;
    *end = 0;
    for (int i = 0; i < strsSize; i++) end += sprintf(end, "%zu:%s", strlen(strs[i]), strs[i]);
    return text;
}

char** decode(char* s, int* returnSize) {
    char** words = malloc(strlen(s) * sizeof *words);
    for (*returnSize = 0; *s;) {
        long length = strtol(s, &s, 10);
        words[(*returnSize)++] = strndup(s + 1, length);
        s += length + 1;
    }
    return words;
}
