var moveZeroes = function (nums) {
  const kept = nums.filter((num) => num !== 0);
  nums.forEach((_, at) => (nums[at] = kept[at] ?? 0));
};
