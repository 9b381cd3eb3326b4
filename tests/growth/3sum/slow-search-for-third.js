// O(n³): searches the array for the third value of each pair.
function threeSum(nums) {
    nums.sort((a, b) => a - b);
    const triples = [];
    for (let i = 0; i < nums.length; i++) {
        if (i > 0 && nums[i] === nums[i - 1]) {
            continue;
        }
        for (let j = i + 1; j < nums.length; j++) {
            if (j > i + 1 && nums[j] === nums[j - 1]) {
                continue;
            }
            const k = nums.indexOf(-nums[i] - nums[j], j + 1);
            if (k !== -1) {
                triples.push([nums[i], nums[j], nums[k]]);
            }
        }
    }
    return triples;
}
