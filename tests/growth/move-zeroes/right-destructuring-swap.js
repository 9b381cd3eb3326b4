var moveZeroes = function(nums) {
    let write = nums.indexOf(0);
    if (write === -1) {
        return;
    }
    for (let read = write + 1; read < nums.length; read++) {
        if (nums[read] !== 0) {
            [nums[write], nums[read]] = [nums[read], nums[write]];
            write++;
        }
    }
};
