// says = "Each value fits in 32 bits, but the sum of a level may not."
// block = "average-of-levels-in-binary-tree"
// args = '[1,2147483647,2147483647]'

class Solution {
    public List<Double> averageOfLevels(TreeNode root) {
        List<Double> means = new ArrayList<>();
        Queue<TreeNode> queue = new ArrayDeque<>();
        queue.add(root);
        while (!queue.isEmpty()) {
            int count = queue.size();
            int total = 0;
            for (int i = 0; i < count; i++) {
                TreeNode node = queue.remove();
                total += node.val;
                if (node.left != null) queue.add(node.left);
                if (node.right != null) queue.add(node.right);
            }
            means.add((double) total / count);
        }
        return means;
    }
}
