# says = "You return the word itself. It differs at no position, not at one."
# block = "word-neighbours"
# args = '"a", ["a"]'

from string import ascii_lowercase


class Solution:
    def wordNeighbours(self, word: str, words: list[str]) -> list[str]:
        known = set(words)
        neighbours = []
        for i, original in enumerate(word):
            for letter in ascii_lowercase:
                candidate = word[:i] + letter + word[i + 1 :]
                if candidate in known:
                    neighbours.append(candidate)
        return neighbours
