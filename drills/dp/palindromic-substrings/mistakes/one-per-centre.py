# says = """You count at most one palindrome for each centre. A centre can have several, one \
#   inside another, and each of them counts."""
# block = "expand-from-centre"
# args = '"aba"'

class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        for i in range(len(s)):
            for left, right in ((i, i), (i, i + 1)):
                if right < len(s) and s[left] == s[right]:
                    count += 1
        return count
