# says = """A key that is picked up twice spoils your mask. Setting a bit that is already set \
#   should change nothing."""
# block = "bitmask-encode"
# args = '"aa", 2'

class Solution:
    def encodeKeys(self, held: str, k: int) -> list[int]:
        mask = 0
        for key in held:
            mask += 1 << (ord(key) - ord("a"))
        all_keys = (1 << k) - 1
        return [mask, int(mask == all_keys)]
