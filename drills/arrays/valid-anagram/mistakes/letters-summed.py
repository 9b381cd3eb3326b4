# says = "Different letters can add up to the same total. Compare letter by letter."
# block = "frequency-count"
# args = '"ad", "bc"'

class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return sum(map(ord, s)) == sum(map(ord, t))
