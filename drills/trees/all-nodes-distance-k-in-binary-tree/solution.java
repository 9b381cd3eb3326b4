class Solution {
    public List<Integer> distanceK(TreeNode root, TreeNode target, int k) {
        Map<Integer, List<Integer>> neighbours = new HashMap<>();
        neighbours.put(root.val, new ArrayList<>());
        link(root, neighbours);
        List<Integer> ring = List.of(target.val);
        Set<Integer> seen = new HashSet<>(ring);
        for (int step = 0; step < k; step++) {
            List<Integer> next = new ArrayList<>();
            for (int value : ring) {
                for (int other : neighbours.get(value)) {
                    if (seen.add(other)) next.add(other);
                }
            }
            ring = next;
        }
        return ring;
    }

    private void link(TreeNode node, Map<Integer, List<Integer>> neighbours) {
        for (TreeNode child : new TreeNode[] {node.left, node.right}) {
            if (child == null) continue;
            neighbours.get(node.val).add(child.val);
            neighbours.put(child.val, new ArrayList<>(List.of(node.val)));
            link(child, neighbours);
        }
    }
}
