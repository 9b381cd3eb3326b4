class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        words = set(wordList)
        level = [beginWord]
        length = 1
        while level:
            if endWord in level:
                return length
            next_level = []
            for word in level:
                for i in range(len(word)):
                    for code in range(ord("a"), ord("z")):
                        candidate = word[:i] + chr(code) + word[i + 1 :]
                        if candidate in words:
                            words.remove(candidate)
                            next_level.append(candidate)
            level = next_level
            length += 1
        return 0
