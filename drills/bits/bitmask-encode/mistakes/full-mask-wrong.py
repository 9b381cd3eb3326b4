# says = """Your mask is right, but your test for all the keys is not. Write out by hand what it \
#   compares with for k = 2, and mind which operator binds first."""
# block = "bitmask-encode"
# args = '"ab", 2'

class Solution:
    def encodeKeys(self, held: str, k: int) -> list[int]:
        mask = 0
        for key in held:
            mask |= 1 << (ord(key) - ord("a"))
        all_keys = 1 << k
        return [mask, int(mask == all_keys)]
