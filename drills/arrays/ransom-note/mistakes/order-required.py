# says = "You look for the letters in the note's order. They may be taken in any order."
# block = "ransom-note"
# args = '"ab", "ba"'

class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        rest = iter(magazine)
        return all(letter in rest for letter in ransomNote)
