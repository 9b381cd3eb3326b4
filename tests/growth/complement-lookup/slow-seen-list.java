// O(n²): the values seen so far are kept in a list.
class Solution {
    public boolean[] complementSeen(int[] nums, int target) {
        List<Integer> seen = new ArrayList<>();
        boolean[] answer = new boolean[nums.length];
        for (int i = 0; i < nums.length; i++) {
            answer[i] = seen.contains(target - nums[i]);
            seen.add(nums[i]);
        }
        return answer;
    }
}
