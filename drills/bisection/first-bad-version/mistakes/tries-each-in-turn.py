# says = "You test the versions one by one. A single test can rule out many of them."
# block = "lower-bound"

class Solution:
    def firstBadVersion(self, n: int) -> int:
        low = 1
        while not isBadVersion(low):
            low += 1
        return low
