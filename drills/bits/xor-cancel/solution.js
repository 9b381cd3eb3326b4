var oddOneOut = function (nums) {
    return nums.reduce((odd, num) => odd ^ num, 0);
};
