class Solution {
    public boolean validTree(int n, int[][] edges) {
        if (edges.length != n - 1) {
            return false;
        }
        Map<Integer, Set<Integer>> links = new HashMap<>();
        for (int[] edge : edges) {
            links.computeIfAbsent(edge[0], key -> new HashSet<>()).add(edge[1]);
            links.computeIfAbsent(edge[1], key -> new HashSet<>()).add(edge[0]);
        }
        Set<Integer> seen = new HashSet<>();
        visit(0, links, seen);
        return seen.size() == n;
    }

    private void visit(int node, Map<Integer, Set<Integer>> links, Set<Integer> seen) {
        if (!seen.add(node)) {
            return;
        }
        for (int next : links.getOrDefault(node, Collections.emptySet())) {
            visit(next, links, seen);
        }
    }
}
