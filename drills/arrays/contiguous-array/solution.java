class Solution {
    public int findMaxLength(int[] nums) {
        Map<Integer, Integer> firstAt = new HashMap<>();
        firstAt.put(0, -1);
        int balance = 0, longest = 0;
        for (int i = 0; i < nums.length; i++) {
            balance += nums[i] == 1 ? 1 : -1;
            firstAt.putIfAbsent(balance, i);
            longest = Math.max(longest, i - firstAt.get(balance));
        }
        return longest;
    }
}
