class Solution {
    public List<List<Integer>> permute(int[] nums) {
        List<List<Integer>> all = new ArrayList<>();
        extend(nums, new boolean[nums.length], new ArrayDeque<>(), all);
        return all;
    }

    private void extend(int[] nums, boolean[] used, Deque<Integer> placed, List<List<Integer>> all) {
        if (placed.size() == nums.length) {
            all.add(new ArrayList<>(placed));
            return;
        }
        for (int i = 0; i < nums.length; i++) {
            if (used[i]) continue;
            used[i] = true;
            placed.addLast(nums[i]);
            extend(nums, used, placed, all);
            placed.removeLast();
            used[i] = false;
        }
    }
}
