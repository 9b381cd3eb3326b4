class Solution:
    def countSteps(self, n: int) -> list[int]:
        halvings = items = pairs = 0  # O(1): the same work for any n
        size = n
        while size > 1:  # O(log n): the size halves each time
            size //= 2
            halvings += 1
        for _ in range(n):  # O(n): one loop
            items += 1
        for _ in range(n):  # O(n²): a loop inside a loop
            for _ in range(n):
                pairs += 1
        return [halvings, items, pairs]
