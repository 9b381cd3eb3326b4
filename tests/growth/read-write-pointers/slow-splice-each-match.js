// O(n²): each splice shifts the rest of the array.
function packWithout(nums, unwanted) {
    let count = nums.length;
    let i = 0;
    while (i < count) {
        if (nums[i] === unwanted) {
            nums.splice(i, 1);
            nums.push(unwanted);
            count--;
        } else {
            i++;
        }
    }
    return count;
}
