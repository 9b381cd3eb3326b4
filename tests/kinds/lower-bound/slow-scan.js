var lowerBound = function (nums, target) {
  const at = nums.findIndex((num) => num >= target);
  return at < 0 ? nums.length : at;
};
