var rob = function (nums) {
  const n = nums.length;
  if (n === 1) return nums[0];
  const dp = [nums[0], nums[1]];
  for (let i = 2; i < n; i++) {
    dp[i] = Math.max(dp[i - 1], dp[i - 2] + nums[i]);
  }
  return Math.max(dp[n - 1], dp[n - 2]);
};
