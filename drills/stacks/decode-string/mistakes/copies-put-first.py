# says = "The copies land before the text that should lead them."
# block = "bracket-stack"
# args = '"a2[b]"'

class Solution:
    def decodeString(self, s: str) -> str:
        outer = []
        text, count = [], 0
        for char in s:
            if char.isdigit():
                count = count * 10 + int(char)
            elif char == "[":
                outer.append((text, count))
                text, count = [], 0
            elif char == "]":
                before, times = outer.pop()
                before = text * times + before
                text = before
            else:
                text.append(char)
        return "".join(text)
