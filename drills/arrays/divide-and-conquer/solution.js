function countInversions(nums) {
    if (nums.length < 2) return 0;
    const middle = Math.floor(nums.length / 2);
    const left = nums.slice(0, middle), right = nums.slice(middle);
    let count = countInversions(left) + countInversions(right);

    // The calls have sorted both halves. Merging them sorts nums for the caller.
    let i = 0, j = 0;
    for (let out = 0; out < nums.length; out++) {
        if (j === right.length || (i < left.length && left[i] <= right[j])) {
            nums[out] = left[i++];
        } else {
            nums[out] = right[j++];
            count += left.length - i;
        }
    }
    return count;
}
