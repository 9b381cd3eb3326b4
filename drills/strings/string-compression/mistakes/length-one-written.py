# says = "You write a length for a run of one character."
# block = "string-compression"
# args = '["a", "b", "b", "b"]'

class Solution:
    def compress(self, chars: list[str]) -> int:
        encoded, start = "", 0
        while start < len(chars):
            end = start
            while end < len(chars) and chars[end] == chars[start]:
                end += 1
            encoded += chars[start] + str(end - start)
            start = end
        chars[:] = encoded
        return len(encoded)
