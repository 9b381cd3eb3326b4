// O(2^(m + n)): follows every path.
function uniquePaths(m, n) {
    if (m === 1 || n === 1) {
        return 1;
    }
    return uniquePaths(m - 1, n) + uniquePaths(m, n - 1);
}
