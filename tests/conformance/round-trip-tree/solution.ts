function serialize(root: TreeNode | null): string {
    return root ? `${root.val} ${serialize(root.left)} ${serialize(root.right)}` : "#";
}

function deserialize(data: string): TreeNode | null {
    const words = data.split(" ");
    let next = 0;
    const build = (): TreeNode | null => {
        const word = words[next++];
        return word === "#" ? null : new TreeNode(Number(word), build(), build());
    };
    return build();
}
