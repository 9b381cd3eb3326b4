// O(n²): indexOf for each value.
function containsDuplicate(nums) {
    return nums.some((num, i) => nums.indexOf(num) !== i);
}
