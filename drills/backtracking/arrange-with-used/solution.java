class Solution {
    public List<List<Integer>> arrangements(int n, int k) {
        List<List<Integer>> all = new ArrayList<>();
        extend(k, new boolean[n + 1], new ArrayDeque<>(), all);
        return all;
    }

    private void extend(int k, boolean[] used, Deque<Integer> placed, List<List<Integer>> all) {
        if (placed.size() == k) {
            all.add(new ArrayList<>(placed));
            return;
        }
        for (int number = 1; number < used.length; number++) {
            if (used[number]) continue;
            used[number] = true;
            placed.addLast(number);
            extend(k, used, placed, all);
            placed.removeLast();
            used[number] = false;
        }
    }
}
