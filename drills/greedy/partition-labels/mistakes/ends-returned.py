# says = "You return where the pieces end. The answer is their lengths."
# block = "partition-labels"
# args = '"ab"'

class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        last = {letter: i for i, letter in enumerate(s)}
        lengths = []
        end = 0
        for i, letter in enumerate(s):
            end = max(end, last[letter])
            if i == end:
                lengths.append(end + 1)
        return lengths
