class Codec:
    def encode(self, strs):
        return "\ud800".join(strs)

    def decode(self, s):
        return s.split("\ud800")
