class Solution:
    def reverseOnto(self, source, target):
        while source:
            source, target = source.next, ListNode(source.val, target)
        return target
