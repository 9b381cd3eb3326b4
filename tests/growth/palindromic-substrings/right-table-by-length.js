var countSubstrings = function(s) {
    const n = s.length;
    const table = Array.from({ length: n }, () => new Array(n).fill(false));
    let count = 0;
    for (let length = 1; length <= n; length++) {
        for (let i = 0; i + length <= n; i++) {
            const j = i + length - 1;
            if (s[i] === s[j] && (length <= 2 || table[i + 1][j - 1])) {
                table[i][j] = true;
                count++;
            }
        }
    }
    return count;
};
