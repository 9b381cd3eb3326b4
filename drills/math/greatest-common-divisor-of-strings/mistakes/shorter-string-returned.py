# says = "You return the shorter string, even when it does not divide the longer."
# block = "euclid-gcd"
# args = '"AAA", "AA"'

class Solution:
    def gcdOfStrings(self, str1: str, str2: str) -> str:
        if str1 + str2 != str2 + str1:
            return ""
        return str1[: min(len(str1), len(str2))]
