int evaluate(char* s) {
    int n = strlen(s), size = 0, number = 0;
    int* terms = malloc(n * sizeof *terms);
    char op = '+';
    // The '\0' that ends the text completes the last number.
    for (int i = 0; i <= n; i++) {
        if (s[i] >= '0' && s[i] <= '9') {
            number = number * 10 + (s[i] - '0');
        } else {
            if (op == '+') terms[size++] = number;
            else terms[size - 1] *= number;
            number = 0;
            op = s[i];
        }
    }
    int total = 0;
    for (int i = 0; i < size; i++) total += terms[i];
    free(terms);
    return total;
}
