class Solution:
    def isValid(self, s: str) -> bool:
        closer = {"(": ")", "[": "]", "{": "}"}
        return all(s.count(opener) == s.count(closer[opener]) for opener in closer)
