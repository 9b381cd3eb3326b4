# says = "Some of your lines are shorter than `maxWidth`."
# block = "text-justification"
# args = '["a"], 2'

class Solution:
    def fullJustify(self, words: list[str], maxWidth: int) -> list[str]:
        lines = []
        start = 0
        while start < len(words):
            end, letters = start + 1, len(words[start])
            while end < len(words) and letters + len(words[end]) + end - start <= maxWidth:
                letters += len(words[end])
                end += 1
            gaps = end - start - 1
            if end == len(words) or gaps == 0:
                line = " ".join(words[start:end])
            else:
                each, extra = divmod(maxWidth - letters, gaps)
                line = words[start]
                for gap in range(gaps):
                    spaces = each + 1 if gap < extra else each
                    line += " " * spaces + words[start + gap + 1]
            lines.append(line)
            start = end
        return lines
