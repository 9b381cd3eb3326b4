class Solution:
    def findRuns(self, s: str) -> list[list[int]]:
        runs = []
        start = 0
        while start < len(s):
            end = start
            while end < len(s) and s[end] == s[start]:
                end += 1
            runs.append([start, end - start])
            start = end
        return runs
