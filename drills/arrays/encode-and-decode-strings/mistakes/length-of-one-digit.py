# says = "Strings of ten or more characters go wrong. A length can have several digits."
# block = "encode-and-decode-strings"
# args = '["abcdefghijkl"]'

class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(f"{len(text)}#{text}" for text in strs)

    def decode(self, s: str) -> list[str]:
        strs = []
        read = 0
        while read < len(s):
            mark = s.index("#", read)
            read = mark + 1 + int(s[read])
            strs.append(s[mark + 1 : read])
        return strs
