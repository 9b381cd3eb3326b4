class Solution:
    def reverseVowels(self, s: str) -> str:
        vowels = set("aeiouAEIOU")
        stack = [char for char in s if char in vowels]
        return "".join(stack.pop() if char in vowels else char for char in s)
