# says = "The last run is missing. What makes your code record a run?"
# block = "run-scan"
# args = '"aab"'

class Solution:
    def findRuns(self, s: str) -> list[list[int]]:
        runs = []
        start = 0
        while start < len(s):
            end = start
            while end < len(s) and s[end] == s[start]:
                end += 1
            if end < len(s):
                runs.append([start, end - start])
            start = end
        return runs
