from collections import defaultdict


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        def patterns(word: str) -> list[str]:
            return [word[:i] + "*" + word[i + 1 :] for i in range(len(word))]

        if endWord not in wordList:
            return 0
        matching = defaultdict(list)
        for word in {beginWord, *wordList}:
            for pattern in patterns(word):
                matching[pattern].append(word)

        front, other = {beginWord}, {endWord}
        seen = front | other
        length = 1
        while front:
            length += 1
            level = set()
            for word in front:
                for pattern in patterns(word):
                    for neighbour in matching.pop(pattern, ()):
                        if neighbour in other:
                            return length
                        if neighbour not in seen:
                            seen.add(neighbour)
                            level.add(neighbour)
            front, other = (level, other) if len(level) <= len(other) else (other, level)
        return 0
