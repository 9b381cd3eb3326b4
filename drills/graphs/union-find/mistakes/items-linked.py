# says = "A merge moves one item and leaves the rest of its set behind. Whose parent has to change?"
# block = "union-find"
# args = '["UnionFind","unite","unite","unite","same"], [[4],[0,1],[2,3],[1,3],[0,2]]'

class UnionFind:
    def __init__(self, n: int):
        self.parent = list(range(n))
        self.size = [1] * n

    def unite(self, a: int, b: int) -> bool:
        if self.find(a) == self.find(b):
            return False
        if self.size[a] < self.size[b]:
            a, b = b, a
        self.parent[b] = a
        self.size[a] += self.size[b]
        return True

    def same(self, a: int, b: int) -> bool:
        return self.find(a) == self.find(b)

    def find(self, item: int) -> int:
        while self.parent[item] != item:
            self.parent[item] = self.parent[self.parent[item]]
            item = self.parent[item]
        return item
