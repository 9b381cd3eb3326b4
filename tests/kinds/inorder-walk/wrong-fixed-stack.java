class Solution {
    public List<Integer> inorderValues(TreeNode root) {
        List<Integer> values = new ArrayList<>();
        TreeNode[] stack = new TreeNode[4096];
        int size = 0;
        while (root != null || size > 0) {
            for (; root != null; root = root.left) stack[size++] = root;
            root = stack[--size];
            values.add(root.val);
            root = root.right;
        }
        return values;
    }
}
