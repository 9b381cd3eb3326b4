# says = "Empty strings vanish. They are items of the list like any other."
# block = "encode-and-decode-strings"
# args = '["", "a"]'

class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(f"{len(text)}#{text}" for text in strs if text)

    def decode(self, s: str) -> list[str]:
        strs = []
        read = 0
        while read < len(s):
            mark = s.index("#", read)
            read = mark + 1 + int(s[read:mark])
            strs.append(s[mark + 1 : read])
        return strs
