class Solution {
    private final List<List<Integer>> result = new LinkedList<>();

    public List<List<Integer>> ascendingSelections(int n, int k) {
        result.clear();
        choose(1, n, k, new LinkedList<>());
        return new ArrayList<>(result);
    }

    private void choose(int next, int n, int needed, LinkedList<Integer> path) {
        if (needed == 0) {
            result.add(new LinkedList<>(path));
            return;
        }
        if (n - next + 1 < needed) {
            return;
        }
        path.addLast(next);
        choose(next + 1, n, needed - 1, path);
        path.removeLast();
        choose(next + 1, n, needed, path);
    }
}
