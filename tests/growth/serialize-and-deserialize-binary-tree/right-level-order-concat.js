var serialize = function(root) {
    let data = "";
    const queue = [root];
    for (const node of queue) {
        if (node) {
            data += `${node.val} `;
            queue.push(node.left, node.right);
        } else {
            data += "# ";
        }
    }
    return data.trim();
};

var deserialize = function(data) {
    const nodes = data
        .split(" ")
        .map((token) => (token === "#" ? null : new TreeNode(Number(token))));
    let next = 1;
    for (const node of nodes.filter(Boolean)) {
        node.left = nodes[next++];
        node.right = nodes[next++];
    }
    return nodes[0];
};
