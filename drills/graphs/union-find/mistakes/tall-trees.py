# says = """Your calls get slower as the sets grow. A call should neither climb a long chain nor \
#   touch every item."""
# block = "union-find"

class UnionFind:
    def __init__(self, n: int):
        self.parent = list(range(n))

    def unite(self, a: int, b: int) -> bool:
        a, b = self.find(a), self.find(b)
        if a == b:
            return False
        self.parent[b] = a
        return True

    def same(self, a: int, b: int) -> bool:
        return self.find(a) == self.find(b)

    def find(self, item: int) -> int:
        while self.parent[item] != item:
            item = self.parent[item]
        return item
