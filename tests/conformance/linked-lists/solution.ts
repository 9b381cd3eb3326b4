function joinLists(first: ListNode | null, others: Array<ListNode | null>): ListNode | null {
    const head = new ListNode(0, first);
    let tail = head;
    for (const other of others) {
        while (tail.next) tail = tail.next;
        tail.next = other;
    }
    return head.next;
}
