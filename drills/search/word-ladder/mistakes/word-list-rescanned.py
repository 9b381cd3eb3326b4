# says = """Your time grows as if you went through the whole list for each word. A word has few \
#   possible neighbours, however long the list is."""
# block = "word-neighbours"

from collections import deque


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        def differences(a: str, b: str) -> int:
            return sum(x != y for x, y in zip(a, b))

        seen = {beginWord}
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            for neighbour in wordList:
                if neighbour not in seen and differences(word, neighbour) == 1:
                    seen.add(neighbour)
                    queue.append((neighbour, length + 1))
        return 0
