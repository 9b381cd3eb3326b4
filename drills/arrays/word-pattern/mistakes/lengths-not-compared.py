# says = "There can be more words than letters, or fewer."
# block = "word-pattern"
# args = '"a", "go go"'

class Solution:
    def wordPattern(self, pattern: str, s: str) -> bool:
        words = s.split()
        word_of, letter_of = {}, {}
        for letter, word in zip(pattern, words):
            if word_of.get(letter, word) != word or letter_of.get(word, letter) != letter:
                return False
            word_of[letter] = word
            letter_of[word] = letter
        return True
