# says = "You assume that the length of a run has one digit."
# block = "string-compression"
# args = '["a", "a", "a", "a", "a", "a", "a", "a", "a", "a"]'

class Solution:
    def compress(self, chars: list[str]) -> int:
        write = start = 0
        while start < len(chars):
            end = start
            while end < len(chars) and chars[end] == chars[start]:
                end += 1
            chars[write] = chars[start]
            write += 1
            if end - start > 1:
                chars[write] = chr(ord("0") + end - start)
                write += 1
            start = end
        return write
