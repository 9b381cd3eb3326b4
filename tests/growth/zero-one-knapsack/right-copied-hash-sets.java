class Solution {
    public boolean hasSubsetSum(int[] nums, int target) {
        Set<Integer> sums = new HashSet<>();
        sums.add(0);
        for (int num : nums) {
            if (sums.contains(target)) {
                return true;
            }
            Set<Integer> next = new HashSet<>(sums);
            for (int sum : sums) {
                if (sum + num <= target) {
                    next.add(sum + num);
                }
            }
            sums = next;
        }
        return sums.contains(target);
    }
}
