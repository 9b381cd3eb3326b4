int palindromeWidth(char* s, int left, int right) {
    // The terminator matches no letter, so it stops the right index.
    while (left >= 0 && s[left] == s[right]) {
        left--;
        right++;
    }
    return right - left - 1;
}
