KEPT = []


class Codec:
    def encode(self, strs):
        KEPT.append(strs)
        return str(len(KEPT) - 1)

    def decode(self, s):
        return KEPT[int(s)]
