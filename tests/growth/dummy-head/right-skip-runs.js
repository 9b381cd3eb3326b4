var unlinkValue = function(head, x) {
    const skip = (node) => {
        while (node?.val === x) {
            node = node.next;
        }
        return node;
    };
    const first = skip(head);
    for (let node = first; node; node = node.next) {
        node.next = skip(node.next);
    }
    return first;
};
