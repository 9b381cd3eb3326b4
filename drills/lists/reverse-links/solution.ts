function reverseOnto(source: ListNode | null, target: ListNode | null): ListNode | null {
    while (source) {
        const rest: ListNode | null = source.next;
        source.next = target;
        target = source;
        source = rest;
    }
    return target;
}
