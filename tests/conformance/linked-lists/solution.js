var joinLists = function (first, others) {
    const head = new ListNode(0, first);
    let tail = head;
    for (const other of others) {
        while (tail.next) tail = tail.next;
        tail.next = other;
    }
    return head.next;
};
