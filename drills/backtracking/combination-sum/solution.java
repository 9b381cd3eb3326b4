class Solution {
    public List<List<Integer>> combinationSum(int[] candidates, int target) {
        List<List<Integer>> all = new ArrayList<>();
        decide(candidates, 0, target, new ArrayDeque<>(), all);
        return all;
    }

    private void decide(
            int[] candidates, int index, int left, Deque<Integer> chosen, List<List<Integer>> all) {
        if (left == 0) {
            all.add(new ArrayList<>(chosen));
        } else if (left > 0 && index < candidates.length) {
            chosen.addLast(candidates[index]);
            decide(candidates, index, left - candidates[index], chosen, all);
            chosen.removeLast();
            decide(candidates, index + 1, left, chosen, all);
        }
    }
}
