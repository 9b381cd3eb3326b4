function placeValues(nums) {
    const n = nums.length;
    for (let i = 0; i < n; i++) {
        while (nums[i] >= 1 && nums[i] <= n && nums[nums[i] - 1] !== nums[i]) {
            const home = nums[i] - 1;
            nums[i] = nums[home];
            nums[home] = home + 1;
        }
    }
    for (let i = 0; i < n; i++) {
        if (nums[i] !== i + 1) nums[i] = 0;
    }
}
