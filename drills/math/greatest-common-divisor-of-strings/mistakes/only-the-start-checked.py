# says = "You return a piece without making sure that all of both strings is made of it."
# block = "greatest-common-divisor-of-strings"
# args = '"AB", "ABAC"'

from math import gcd


class Solution:
    def gcdOfStrings(self, str1: str, str2: str) -> str:
        if not (str1.startswith(str2) or str2.startswith(str1)):
            return ""
        return str1[: gcd(len(str1), len(str2))]
