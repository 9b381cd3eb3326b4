// O(n²): copies and searches the earlier values at each index.
function complementSeen(nums, target) {
    return nums.map((num, i) => nums.slice(0, i).includes(target - num));
}
