class Solution:
    def countPrefixes(self, words: list[str]) -> int:
        root, count = {}, 0
        node = root
        for word in words:
            for letter in word:
                if letter not in node:
                    node[letter] = {}
                    count += 1
                node = node[letter]
        return count
