# says = "You use one letter of the magazine more than once."
# block = "frequency-count"
# args = '"aa", "ab"'

class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        return set(ransomNote) <= set(magazine)
