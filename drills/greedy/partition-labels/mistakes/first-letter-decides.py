# says = "You end a piece at the last copy of its first letter. The letters in between count too."
# block = "farthest-reach"
# args = '"abab"'

class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        last = {letter: i for i, letter in enumerate(s)}
        lengths = []
        start = end = 0
        for i, letter in enumerate(s):
            if i == start:
                end = last[letter]
            if i == end:
                lengths.append(end - start + 1)
                start = i + 1
        return lengths
