class Solution:
    def removeStars(self, s: str) -> str:
        chars = list(s)
        write = 0
        for char in s:
            if char == "*":
                write -= 1
            else:
                chars[write] = char
                write += 1
        return "".join(chars[:write])
