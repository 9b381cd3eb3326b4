class Solution {
    public List<List<Integer>> levelOrder(TreeNode root) {
        Map<Integer, List<Integer>> levels = new TreeMap<>();
        collect(root, 0, levels);
        return new ArrayList<>(levels.values());
    }

    private void collect(TreeNode node, int depth, Map<Integer, List<Integer>> levels) {
        if (node == null) {
            return;
        }
        levels.computeIfAbsent(depth, key -> new ArrayList<>()).add(node.val);
        collect(node.left, depth + 1, levels);
        collect(node.right, depth + 1, levels);
    }
}
