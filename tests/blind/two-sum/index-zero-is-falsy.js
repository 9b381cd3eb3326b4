var twoSum = function (nums, target) {
  const seen = {};
  for (let i = 0; i < nums.length; i++) {
    const other = target - nums[i];
    if (seen[other]) {
      return [seen[other], i];
    }
    seen[nums[i]] = i;
  }
  return [];
};
