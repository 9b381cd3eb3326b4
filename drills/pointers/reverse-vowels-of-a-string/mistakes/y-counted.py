# says = "You count y as a vowel."
# block = "reverse-vowels-of-a-string"
# args = '"aby"'

class Solution:
    def reverseVowels(self, s: str) -> str:
        vowels = set("aeiouyAEIOUY")
        chars = list(s)
        left, right = 0, len(s) - 1
        while left < right:
            if chars[left] not in vowels:
                left += 1
            elif chars[right] not in vowels:
                right -= 1
            else:
                chars[left], chars[right] = chars[right], chars[left]
                left += 1
                right -= 1
        return "".join(chars)
