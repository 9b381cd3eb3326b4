int* matchBrackets(char* s, int* returnSize) {
    int n = strlen(s), depth = 0;
    int* partner = malloc(n * sizeof *partner);
    int* stack = malloc(n * sizeof *stack);
    for (int i = 0; i < n; i++) {
        if (s[i] == '(') {
            stack[depth++] = i;
        } else {
            int j = stack[--depth];
            partner[i] = j;
            partner[j] = i;
        }
    }
    free(stack);
    *returnSize = n;
    return partner;
}
