class Solution {
    public int maxLevelSum(TreeNode root) {
        int bestSum = root.val, bestLevel = 1;
        Queue<TreeNode> queue = new ArrayDeque<>();
        queue.add(root);
        for (int number = 1; !queue.isEmpty(); number++) {
            int total = 0;
            for (int count = queue.size(); count > 0; count--) {
                TreeNode node = queue.remove();
                total += node.val;
                if (node.left != null) queue.add(node.left);
                if (node.right != null) queue.add(node.right);
            }
            if (total > bestSum) {
                bestSum = total;
                bestLevel = number;
            }
        }
        return bestLevel;
    }
}
