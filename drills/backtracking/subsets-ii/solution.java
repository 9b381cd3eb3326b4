class Solution {
    public List<List<Integer>> subsetsWithDup(int[] nums) {
        Arrays.sort(nums);
        List<List<Integer>> all = new ArrayList<>();
        extend(nums, 0, new ArrayDeque<>(), all);
        return all;
    }

    private void extend(int[] nums, int start, Deque<Integer> chosen, List<List<Integer>> all) {
        all.add(new ArrayList<>(chosen));
        for (int i = start; i < nums.length; i++) {
            if (i > start && nums[i] == nums[i - 1]) continue;
            chosen.addLast(nums[i]);
            extend(nums, i + 1, chosen, all);
            chosen.removeLast();
        }
    }
}
