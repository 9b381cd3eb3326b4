class Solution {
    public List<List<Integer>> combine(int n, int k) {
        List<List<Integer>> all = new ArrayList<>();
        extend(1, n, k, new ArrayList<>(), all);
        return all;
    }

    private void extend(
            int start, int n, int missing, List<Integer> chosen, List<List<Integer>> all) {
        if (missing == 0) {
            all.add(new ArrayList<>(chosen));
            return;
        }
        for (int number = start; number <= n - missing + 1; number++) {
            chosen.add(number);
            extend(number + 1, n, missing - 1, chosen, all);
            chosen.remove(chosen.size() - 1);
        }
    }
}
