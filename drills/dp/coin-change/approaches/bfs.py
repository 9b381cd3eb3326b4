from collections import deque


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        seen = {0}
        queue = deque([(0, 0)])
        while queue:
            total, used = queue.popleft()
            if total == amount:
                return used
            for coin in coins:
                if coin <= amount - total and total + coin not in seen:
                    seen.add(total + coin)
                    queue.append((total + coin, used + 1))
        return -1
