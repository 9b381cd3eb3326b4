class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(text.replace("/", "//").replace("#", "/#") + "#" for text in strs)

    def decode(self, s: str) -> list[str]:
        strs, chars = [], []
        escaped = False
        for char in s:
            if escaped:
                chars.append(char)
                escaped = False
            elif char == "/":
                escaped = True
            elif char == "#":
                strs.append("".join(chars))
                chars = []
            else:
                chars.append(char)
        return strs
