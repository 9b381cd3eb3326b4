class Solution {
    public List<List<Integer>> ascendingSelections(int n, int k) {
        List<List<Integer>> all = new ArrayList<>();
        decide(1, n, k, new ArrayDeque<>(), all);
        return all;
    }

    private void decide(int next, int n, int k, Deque<Integer> chosen, List<List<Integer>> all) {
        if (chosen.size() == k) {
            all.add(new ArrayList<>(chosen));
        } else if (n - next + 1 >= k - chosen.size()) {
            chosen.addLast(next);
            decide(next + 1, n, k, chosen, all);
            chosen.removeLast();
            decide(next + 1, n, k, chosen, all);
        }
    }
}
