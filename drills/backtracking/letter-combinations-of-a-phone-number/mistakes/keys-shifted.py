# says = "Your letters belong to the next key. Check which digit each entry of your table is for."
# block = "letter-combinations-of-a-phone-number"
# args = '"2"'

class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        keys = ["", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]
        words, word = [], []

        def spell(i: int) -> None:
            if i == len(digits):
                words.append("".join(word))
                return
            for letter in keys[int(digits[i])]:
                word.append(letter)
                spell(i + 1)
                word.pop()

        spell(0)
        return words
