class Solution {
    public List<List<Integer>> distinctSelections(int[] nums, int k) {
        Arrays.sort(nums);
        List<List<Integer>> all = new ArrayList<>();
        extend(nums, 0, k, new ArrayDeque<>(), all);
        return all;
    }

    private void extend(
            int[] nums, int start, int missing, Deque<Integer> chosen, List<List<Integer>> all) {
        if (missing == 0) {
            all.add(new ArrayList<>(chosen));
            return;
        }
        for (int i = start; i + missing <= nums.length; i++) {
            if (i > start && nums[i] == nums[i - 1]) continue;
            chosen.addLast(nums[i]);
            extend(nums, i + 1, missing - 1, chosen, all);
            chosen.removeLast();
        }
    }
}
