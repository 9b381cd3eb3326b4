# says = "You copy the whole result again for each word."
# block = "reverse-words-in-a-string"

class Solution:
    def reverseWords(self, s: str) -> str:
        result = ""
        for word in s.split():
            result = word + " " + result
        return result[:-1]
