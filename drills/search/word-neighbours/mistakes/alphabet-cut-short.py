# says = "You never try one end of the alphabet."
# block = "word-neighbours"
# args = '"a", ["z"]'

class Solution:
    def wordNeighbours(self, word: str, words: list[str]) -> list[str]:
        known = set(words)
        neighbours = []
        for i, original in enumerate(word):
            for letter in map(chr, range(ord("a"), ord("z"))):
                candidate = word[:i] + letter + word[i + 1 :]
                if letter != original and candidate in known:
                    neighbours.append(candidate)
        return neighbours
