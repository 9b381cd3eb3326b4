var serialize = function (root) {
    return root ? `${root.val} ${serialize(root.left)} ${serialize(root.right)}` : "#";
};

var deserialize = function (data) {
    const words = new Queue(data.split(" "));
    const build = () => {
        const word = words.dequeue();
        return word === "#" ? null : new TreeNode(Number(word), build(), build());
    };
    return build();
};
