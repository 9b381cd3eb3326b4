class Solution {
    public TreeNode lowestCommonAncestor(TreeNode root, TreeNode p, TreeNode q) {
        Set<TreeNode> aboveP = new HashSet<>(pathTo(root, p));
        TreeNode deepest = root;
        for (TreeNode node : pathTo(root, q)) {
            if (aboveP.contains(node)) {
                deepest = node;
            }
        }
        return deepest;
    }

    private List<TreeNode> pathTo(TreeNode node, TreeNode goal) {
        List<TreeNode> path = new LinkedList<>();
        while (node.val != goal.val) {
            path.add(node);
            node = goal.val < node.val ? node.left : node.right;
        }
        path.add(node);
        return path;
    }
}
