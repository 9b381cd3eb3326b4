# says = """You walk each path, and there are up to two billion. Many of them pass through the \
#   same cell."""
# block = "prefix-dp"

class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        if m == 1 or n == 1:
            return 1
        return self.uniquePaths(m - 1, n) + self.uniquePaths(m, n - 1)
