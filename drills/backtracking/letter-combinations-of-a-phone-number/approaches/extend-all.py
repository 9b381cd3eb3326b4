class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        keys = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]
        words = [""]
        for digit in digits:
            words = [word + letter for word in words for letter in keys[int(digit)]]
        return words
