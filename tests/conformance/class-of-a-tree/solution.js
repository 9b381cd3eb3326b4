var BSTIterator = function(root) {
    this.node = root;
};

BSTIterator.prototype.next = function() {
    const { val, right } = this.node;
    this.node = right;
    return val;
};

BSTIterator.prototype.hasNext = function() {
    return this.node !== null;
};
