class Solution {
    private record Placed(TreeNode node, long place) {}

    public int widthOfBinaryTree(TreeNode root) {
        long best = 0;
        List<Placed> level = List.of(new Placed(root, 0));
        while (!level.isEmpty()) {
            long first = level.get(0).place, last = level.get(level.size() - 1).place;
            best = Math.max(best, last - first + 1);
            List<Placed> below = new ArrayList<>();
            for (Placed item : level) {
                long place = item.place - first;
                if (item.node.left != null) below.add(new Placed(item.node.left, 2 * place));
                if (item.node.right != null) below.add(new Placed(item.node.right, 2 * place + 1));
            }
            level = below;
        }
        return (int) best;
    }
}
