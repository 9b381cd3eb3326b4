class Solution:
    def encodeKeys(self, held: str, k: int) -> list[int]:
        mask = 0
        for key in held:
            mask |= 1 << (ord(key) - ord("a"))
        return [mask, int(len(held) == k)]
