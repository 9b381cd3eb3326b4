char* cancelPairs(char* s) {
    int n = strlen(s), size = 0;
    char* kept = malloc(n + 1);
    for (int i = 0; i < n; i++) {
        if (size > 0 && kept[size - 1] == s[i]) {
            size--;
        } else {
            kept[size++] = s[i];
        }
    }
    kept[size] = '\0';
    return kept;
}
