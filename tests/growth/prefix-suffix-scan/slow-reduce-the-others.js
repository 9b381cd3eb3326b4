// O(n²): combines all the other values for each index.
function orOfOthers(nums) {
    return nums.map((_, i) => nums.reduce((bits, num, j) => (j === i ? bits : bits | num), 0));
}
