function dropSecond(head: ListNode | null): void {
    if (head?.next) head.next = head.next.next;
}
