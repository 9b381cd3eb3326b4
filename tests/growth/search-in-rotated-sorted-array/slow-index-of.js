// O(n): indexOf scans the array.
function search(nums, target) {
    return nums.indexOf(target);
}
