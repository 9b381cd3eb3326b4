# O(26·L²·n): searches the list for each changed word.
from string import ascii_lowercase


class Solution:
    def wordNeighbours(self, word: str, words: list[str]) -> list[str]:
        found = []
        for i in range(len(word)):
            for letter in ascii_lowercase:
                candidate = word[:i] + letter + word[i + 1 :]
                if candidate != word and candidate in words:
                    found.append(candidate)
        return found
