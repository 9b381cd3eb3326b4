var climbStairs = function(n) {
    const memo = { 0: 1, 1: 1 };
    const ways = (steps) => {
        if (!(steps in memo)) {
            memo[steps] = ways(steps - 1) + ways(steps - 2);
        }
        return memo[steps];
    };
    return ways(n);
};
