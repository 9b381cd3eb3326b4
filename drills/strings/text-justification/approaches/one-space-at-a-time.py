class Solution:
    def fullJustify(self, words: list[str], maxWidth: int) -> list[str]:
        lines, line, letters = [], [], 0
        for word in words:
            if letters + len(word) + len(line) > maxWidth:
                gaps = max(len(line) - 1, 1)
                for turn in range(maxWidth - letters):
                    line[turn % gaps] += " "
                lines.append("".join(line))
                line, letters = [], 0
            line.append(word)
            letters += len(word)
        lines.append(" ".join(line).ljust(maxWidth))
        return lines
