# says = """Your strings keep growing. Letters from earlier choices are still there when you \
#   try the next."""
# block = "choose-or-skip"
# args = '"2"'

class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        keys = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]
        words, word = [], []

        def spell(i: int) -> None:
            if i == len(digits):
                words.append("".join(word))
                return
            for letter in keys[int(digits[i])]:
                word.append(letter)
                spell(i + 1)

        spell(0)
        return words
