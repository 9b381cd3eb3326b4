# says = "A count may have several digits."
# block = "expression-stack"
# args = '"12[a]"'

class Solution:
    def decodeString(self, s: str) -> str:
        outer = []
        text, count = [], 0
        for char in s:
            if char.isdigit():
                count = int(char)
            elif char == "[":
                outer.append((text, count))
                text, count = [], 0
            elif char == "]":
                before, times = outer.pop()
                before += text * times
                text = before
            else:
                text.append(char)
        return "".join(text)
