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
                for digit in str(end - start):
                    chars[write] = digit
                    write += 1
            start = end
        return write
