class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(text + " " for text in strs)

    def decode(self, s: str) -> list[str]:
        return s.split(" ")[:-1]
