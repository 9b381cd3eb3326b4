char** appendMark(const char** texts, int textsSize, char mark, int* returnSize) {
    char** marked = malloc(textsSize * sizeof *marked);
    for (int i = 0; i < textsSize; i++) {
        marked[i] = malloc(strlen(texts[i]) + 2);
        sprintf(marked[i], "%s%c", texts[i], mark);
    }
    *returnSize = textsSize;
    return marked;
}
