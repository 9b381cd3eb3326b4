# says = "You count the changes. The answer is the number of words, with the first one included."
# block = "word-ladder"
# args = '"a", "b", ["b"]'

from collections import defaultdict, deque


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        def patterns(word: str) -> list[str]:
            return [word[:i] + "*" + word[i + 1 :] for i in range(len(word))]

        matching = defaultdict(list)
        for word in wordList:
            for pattern in patterns(word):
                matching[pattern].append(word)

        seen = {beginWord}
        queue = deque([(beginWord, 0)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            for pattern in patterns(word):
                for neighbour in matching.pop(pattern, ()):
                    if neighbour not in seen:
                        seen.add(neighbour)
                        queue.append((neighbour, length + 1))
        return 0
