# says = """A string that holds your separator comes back in pieces. Any character may occur in \
#   the data."""
# block = "encode-and-decode-strings"
# args = '["a#b"]'

class Codec:
    def encode(self, strs: list[str]) -> str:
        return "#".join(strs)

    def decode(self, s: str) -> list[str]:
        return s.split("#")
