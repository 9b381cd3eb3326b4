# says = "You write a run only when a different character follows it, so the last run is lost."
# block = "run-scan"
# args = '["a", "b", "b"]'

class Solution:
    def compress(self, chars: list[str]) -> int:
        write = start = 0
        while start < len(chars):
            end = start
            while end < len(chars) and chars[end] == chars[start]:
                end += 1
            if end == len(chars) and start > 0:
                break
            chars[write] = chars[start]
            write += 1
            if end - start > 1:
                for digit in str(end - start):
                    chars[write] = digit
                    write += 1
            start = end
        return write
