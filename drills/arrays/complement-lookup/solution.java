class Solution {
    public boolean[] complementSeen(int[] nums, int target) {
        Set<Integer> seen = new HashSet<>();
        boolean[] found = new boolean[nums.length];
        for (int i = 0; i < nums.length; i++) {
            found[i] = seen.contains(target - nums[i]);
            seen.add(nums[i]);
        }
        return found;
    }
}
