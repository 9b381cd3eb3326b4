# says = "You give every key three letters, but 7 and 9 have four."
# block = "letter-combinations-of-a-phone-number"
# args = '"7"'

class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        keys = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqr", "stu", "vwx"]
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
