# says = "You record where a run stops, but its length is wanted."
# block = "run-scan"
# args = '"abb"'

class Solution:
    def findRuns(self, s: str) -> list[list[int]]:
        runs = []
        start = 0
        while start < len(s):
            end = start
            while end < len(s) and s[end] == s[start]:
                end += 1
            runs.append([start, end])
            start = end
        return runs
