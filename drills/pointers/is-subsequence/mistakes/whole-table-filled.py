# says = "You compare every letter of `s` with every letter of `t`. Far fewer comparisons will do."
# block = "merge-pointers"

class Solution:
    def isSubsequence(self, s: str, t: str) -> bool:
        row = [0] * (len(t) + 1)
        for wanted in s:
            above, row = row, [0]
            for j, letter in enumerate(t):
                row.append(above[j] + 1 if letter == wanted else max(above[j + 1], row[j]))
        return row[-1] == len(s)
