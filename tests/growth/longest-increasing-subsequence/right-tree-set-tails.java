class Solution {
    public int lengthOfLIS(int[] nums) {
        TreeSet<Integer> tails = new TreeSet<>();
        for (int num : nums) {
            Integer replaced = tails.ceiling(num);
            if (replaced != null) {
                tails.remove(replaced);
            }
            tails.add(num);
        }
        return tails.size();
    }
}
