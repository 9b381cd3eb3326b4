var farthestReach = function(jumps) {
    const last = jumps.length - 1;
    let reach = 0;
    for (const [i, jump] of jumps.entries()) {
        if (i > reach || reach >= last) {
            break;
        }
        reach = Math.max(reach, i + jump);
    }
    return Math.min(reach, last);
};
