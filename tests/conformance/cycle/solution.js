var hasCycle = function (head, seen = new Set()) {
    return head !== null && (seen.has(head) || hasCycle(head.next, seen.add(head)));
};
