# says = "You write the digits of a length in the wrong order."
# block = "digit-loop"
# args = '["a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a"]'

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
                length = end - start
                while length:
                    chars[write] = str(length % 10)
                    length //= 10
                    write += 1
            start = end
        return write
