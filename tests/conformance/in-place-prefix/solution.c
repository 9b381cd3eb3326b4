int dropSpaces(char* chars, int charsSize) {
    int kept = 0;
    for (int at = 0; at < charsSize; at++) {
        if (chars[at] != ' ') chars[kept++] = chars[at];
    }
    return kept;
}
