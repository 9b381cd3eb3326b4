# says = """You find changes to the first letter, but few of the rest. What does your buffer hold \
#   when you go on to the next position?"""
# block = "word-neighbours"
# args = '"aa", ["ab"]'

from string import ascii_lowercase


class Solution:
    def wordNeighbours(self, word: str, words: list[str]) -> list[str]:
        known = set(words)
        neighbours = []
        letters = list(word)
        for i, original in enumerate(word):
            for letter in ascii_lowercase:
                letters[i] = letter
                candidate = "".join(letters)
                if letter != original and candidate in known:
                    neighbours.append(candidate)
        return neighbours
