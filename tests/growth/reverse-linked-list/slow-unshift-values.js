// O(n²): each unshift moves all the values collected so far.
function reverseList(head) {
    const values = [];
    for (let node = head; node; node = node.next) {
        values.unshift(node.val);
    }
    const dummy = new ListNode(0);
    let tail = dummy;
    for (const value of values) {
        tail.next = new ListNode(value);
        tail = tail.next;
    }
    return dummy.next;
}
