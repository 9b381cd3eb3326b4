# says = "You let two different letters stand for the same word."
# block = "word-pattern"
# args = '"ab", "go go"'

class Solution:
    def wordPattern(self, pattern: str, s: str) -> bool:
        words = s.split()
        if len(words) != len(pattern):
            return False
        word_of = {}
        for letter, word in zip(pattern, words):
            if word_of.get(letter, word) != word:
                return False
            word_of[letter] = word
        return True
