class Solution:
    def copyRandomList(self, head: "Optional[Node]") -> "Optional[Node]":
        copies = defaultdict(lambda: Node(x=0), {None: None})
        node = head
        while node:
            copy = copies[node]
            copy.val, copy.next, copy.random = node.val, copies[node.next], copies[node.random]
            node = node.next
        return copies[head]
