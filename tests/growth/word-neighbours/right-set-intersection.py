from string import ascii_lowercase


class Solution:
    def wordNeighbours(self, word: str, words: list[str]) -> list[str]:
        changed = {
            word[:i] + letter + word[i + 1 :]
            for i in range(len(word))
            for letter in ascii_lowercase
            if letter != word[i]
        }
        return list(changed & set(words))
