# says = """Your letters land on the wrong bits. Work out by hand what `a` alone gives: it should \
#   be 1."""
# block = "bitmask-encode"
# args = '"a", 1'

class Solution:
    def encodeKeys(self, held: str, k: int) -> list[int]:
        mask = 0
        for key in held:
            mask |= ord(key) - ord("a")
        all_keys = (1 << k) - 1
        return [mask, int(mask == all_keys)]
