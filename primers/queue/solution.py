from collections import deque


class Solution:
    def lastCard(self, n: int) -> int:
        queue = deque()  # also has appendleft and pop, for the other ends
        for card in range(1, n + 1):
            queue.append(card)  # push at the back
        while len(queue) > 1:  # size
            queue.popleft()  # pop from the front
            card = queue.popleft()  # a pop returns the item
            queue.append(card)
        return queue[0]  # peek at the front
