# says = "You count all copies of a character together, even those in separate runs."
# block = "run-scan"
# args = '["a", "b", "a"]'

from collections import Counter


class Solution:
    def compress(self, chars: list[str]) -> int:
        write = 0
        for char, count in Counter(chars).items():
            chars[write] = char
            write += 1
            if count > 1:
                for digit in str(count):
                    chars[write] = digit
                    write += 1
        return write
