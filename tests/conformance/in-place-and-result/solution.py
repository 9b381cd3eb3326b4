class Solution:
    def swapAll(self, left, right):
        left[:], right[:] = right[:], left[:]
        return len(left)
