class Solution {
    public boolean[] complementSeen(int[] nums, int target) {
        Set<Long> seen = new TreeSet<>();
        boolean[] answer = new boolean[nums.length];
        for (int i = 0; i < nums.length; i++) {
            answer[i] = seen.contains((long) target - nums[i]);
            seen.add((long) nums[i]);
        }
        return answer;
    }
}
