class BSTIterator {
    constructor(private node: TreeNode | null) {}

    next(): number {
        const { val, right } = this.node!;
        this.node = right;
        return val;
    }

    hasNext(): boolean {
        return this.node !== null;
    }
}
