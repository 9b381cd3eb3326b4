from string import ascii_lowercase


class Solution:
    def wordNeighbours(self, word: str, words: list[str]) -> list[str]:
        known = set(words)
        neighbours = [word] if word in known else []
        for i, original in enumerate(word):
            for letter in ascii_lowercase:
                candidate = word[:i] + letter + word[i + 1 :]
                if letter != original and candidate in known:
                    neighbours.append(candidate)
        return neighbours
