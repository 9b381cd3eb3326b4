from collections import deque
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        unseen = set(wordList) - {beginWord}
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            for i in range(len(word)):
                before, after = word[:i], word[i + 1 :]
                for letter in ascii_lowercase:
                    neighbour = before + letter + after
                    if neighbour in unseen:
                        unseen.remove(neighbour)
                        queue.append((neighbour, length + 1))
        return 0
