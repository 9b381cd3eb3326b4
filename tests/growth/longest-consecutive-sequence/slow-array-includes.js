// O(n²): searches the array for each neighbour.
function longestConsecutive(nums) {
    let best = 0;
    for (const num of new Set(nums)) {
        if (nums.includes(num - 1)) {
            continue;
        }
        let length = 1;
        while (nums.includes(num + length)) {
            length++;
        }
        best = Math.max(best, length);
    }
    return best;
}
