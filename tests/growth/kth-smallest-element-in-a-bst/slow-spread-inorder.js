// O(n²): lists the whole tree, copying the lists of both subtrees at each node.
function kthSmallest(root, k) {
    function inorder(node) {
        if (!node) {
            return [];
        }
        return [...inorder(node.left), node.val, ...inorder(node.right)];
    }
    return inorder(root)[k - 1];
}
