# says = "You copy the whole string again and again as you change it."
# block = "reverse-vowels-of-a-string"

class Solution:
    def reverseVowels(self, s: str) -> str:
        vowels = set("aeiouAEIOU")
        left, right = 0, len(s) - 1
        while left < right:
            if s[left] not in vowels:
                left += 1
            elif s[right] not in vowels:
                right -= 1
            else:
                s = s[:left] + s[right] + s[left + 1 : right] + s[left] + s[right + 1 :]
                left += 1
                right -= 1
        return s
