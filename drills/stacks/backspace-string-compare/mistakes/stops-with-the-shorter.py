# says = "You accept when one text runs out, though the other has letters left."
# block = "backspace-string-compare"
# args = '"ba", "a"'

class Solution:
    def backspaceCompare(self, s: str, t: str) -> bool:
        def last_kept(keys: str, i: int) -> int:
            unused = 0
            while i >= 0 and (keys[i] == "#" or unused > 0):
                if keys[i] == "#":
                    unused += 1
                else:
                    unused -= 1
                i -= 1
            return i

        i, j = last_kept(s, len(s) - 1), last_kept(t, len(t) - 1)
        while i >= 0 and j >= 0 and s[i] == t[j]:
            i, j = last_kept(s, i - 1), last_kept(t, j - 1)
        return i < 0 or j < 0
