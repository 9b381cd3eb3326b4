var bestRunSums = function (nums) {
    const sums = [];
    let ending = 0;
    for (const num of nums) {
        ending = Math.max(num, ending + num);
        sums.push(ending);
    }
    return sums;
};
