function replaceNext(head, target, value) {
    let node = head;
    while (node && node.val !== target) { // null is the end of the list
        node = node.next; // step to the next node
    }
    if (!node) return head;
    if (node.next) {
        node.next = node.next.next; // remove the node after it
    }
    const fresh = new ListNode(value); // make a node
    fresh.next = node.next; // insert: link it to the rest first,
    node.next = fresh; // and then link to it
    return head;
}
