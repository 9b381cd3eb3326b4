class Solution {
    public int[] floorAndCeiling(TreeNode root, int x) {
        int floor = -1, ceiling = -1;
        TreeNode node = root;
        while (node != null) {
            if (node.val == x) return new int[] {x, x};
            if (node.val < x) {
                floor = node.val;
                node = node.right;
            } else {
                ceiling = node.val;
                node = node.left;
            }
        }
        return new int[] {floor, ceiling};
    }
}
