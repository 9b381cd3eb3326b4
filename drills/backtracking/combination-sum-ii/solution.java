class Solution {
    public List<List<Integer>> combinationSum2(int[] candidates, int target) {
        Arrays.sort(candidates);
        List<List<Integer>> all = new ArrayList<>();
        extend(candidates, 0, target, new ArrayDeque<>(), all);
        return all;
    }

    private void extend(
            int[] candidates, int start, int left, Deque<Integer> chosen, List<List<Integer>> all) {
        if (left == 0) {
            all.add(new ArrayList<>(chosen));
            return;
        }
        for (int i = start; i < candidates.length && candidates[i] <= left; i++) {
            if (i > start && candidates[i] == candidates[i - 1]) continue;
            chosen.addLast(candidates[i]);
            extend(candidates, i + 1, left - candidates[i], chosen, all);
            chosen.removeLast();
        }
    }
}
