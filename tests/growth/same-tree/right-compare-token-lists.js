function tokens(node, out) {
    if (node === null) {
        out.push("#");
    } else {
        out.push(node.val);
        tokens(node.left, out);
        tokens(node.right, out);
    }
    return out;
}

var isSameTree = function(p, q) {
    return tokens(p, []).join() === tokens(q, []).join();
};
