var twoSum = function(nums, target) {
    const items = nums.map((value, index) => ({ value, index }));
    items.sort((a, b) => a.value - b.value);
    let lo = 0;
    let hi = items.length - 1;
    while (lo < hi) {
        const sum = items[lo].value + items[hi].value;
        if (sum === target) {
            return [items[lo].index, items[hi].index];
        }
        if (sum < target) {
            lo++;
        } else {
            hi--;
        }
    }
    return [];
};
