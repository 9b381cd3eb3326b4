# says = "You refuse to use the last copy of a letter."
# block = "ransom-note"
# args = '"a", "a"'

from collections import Counter


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        stock = Counter(magazine)
        for letter in ransomNote:
            stock[letter] -= 1
            if stock[letter] <= 0:
                return False
        return True
