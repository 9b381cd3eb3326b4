class Solution:
    def encodeKeys(self, held: str, k: int) -> list[int]:
        mask = 0
        for key in held:
            mask ^= 1 << (ord(key) - ord("a"))
        all_keys = (1 << k) - 1
        return [mask, int(mask == all_keys)]
