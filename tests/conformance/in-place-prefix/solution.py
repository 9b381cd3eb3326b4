class Solution:
    def dropSpaces(self, chars: List[str]) -> int:
        chars[:] = [letter for letter in chars if letter != " "]
        return len(chars)
