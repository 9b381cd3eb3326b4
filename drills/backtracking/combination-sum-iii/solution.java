class Solution {
    public List<List<Integer>> combinationSum3(int k, int n) {
        List<List<Integer>> sets = new ArrayList<>();
        extend(1, k, n, new ArrayList<>(), sets);
        return sets;
    }

    private void extend(
            int start, int k, int left, List<Integer> chosen, List<List<Integer>> sets) {
        if (chosen.size() == k) {
            if (left == 0) sets.add(new ArrayList<>(chosen));
            return;
        }
        for (int number = start; number <= Math.min(9, left); number++) {
            chosen.add(number);
            extend(number + 1, k, left - number, chosen, sets);
            chosen.remove(chosen.size() - 1);
        }
    }
}
