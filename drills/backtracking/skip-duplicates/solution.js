var distinctSelections = function (nums, k) {
    nums.sort((a, b) => a - b);
    const all = [];
    const chosen = [];
    const extend = (start) => {
        const missing = k - chosen.length;
        if (missing === 0) {
            all.push([...chosen]);
            return;
        }
        for (let i = start; i + missing <= nums.length; i++) {
            if (i > start && nums[i] === nums[i - 1]) continue;
            chosen.push(nums[i]);
            extend(i + 1);
            chosen.pop();
        }
    };
    extend(0);
    return all;
};
