char** dialNeighbours(char* code, int* returnSize) {
    static const int TURNS[] = {1, 9};
    char** neighbours = malloc(2 * strlen(code) * sizeof *neighbours);
    *returnSize = 0;
    for (int i = 0; code[i]; i++) {
        for (int t = 0; t < 2; t++) {
            char* next = strdup(code);
            next[i] = '0' + (code[i] - '0' + TURNS[t]) % 10;
            neighbours[(*returnSize)++] = next;
        }
    }
    return neighbours;
}
