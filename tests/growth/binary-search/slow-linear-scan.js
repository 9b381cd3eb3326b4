// O(n): walks from the front until it passes the target.
function search(nums, target) {
    for (let i = 0; i < nums.length && nums[i] <= target; i++) {
        if (nums[i] === target) {
            return i;
        }
    }
    return -1;
}
