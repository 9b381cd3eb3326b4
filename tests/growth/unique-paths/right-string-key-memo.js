var uniquePaths = function(m, n) {
    const memo = {};
    const count = (rows, cols) => {
        if (rows === 1 || cols === 1) {
            return 1;
        }
        const key = `${rows},${cols}`;
        if (memo[key] === undefined) {
            memo[key] = count(rows - 1, cols) + count(rows, cols - 1);
        }
        return memo[key];
    };
    return count(m, n);
};
