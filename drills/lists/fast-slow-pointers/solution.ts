function middleValue(head: ListNode | null): number {
    let slow = head!;
    let fast = head;
    while (fast?.next) {
        slow = slow.next!;
        fast = fast.next.next;
    }
    return slow.val;
}
