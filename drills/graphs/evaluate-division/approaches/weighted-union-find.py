class Solution:
    def calcEquation(
        self, equations: list[list[str]], values: list[float], queries: list[list[str]]
    ) -> list[float]:
        parent = {name: name for names in equations for name in names}
        ratio = dict.fromkeys(parent, 1.0)  # A name divided by its parent.

        def find(name: str) -> str:
            above = parent[name]
            if above != name:
                parent[name] = find(above)
                ratio[name] *= ratio[above]
            return parent[name]

        for (a, b), value in zip(equations, values):
            root_a, root_b = find(a), find(b)
            if root_a != root_b:
                parent[root_a] = root_b
                ratio[root_a] = value * ratio[b] / ratio[a]

        return [
            ratio[c] / ratio[d] if c in parent and d in parent and find(c) == find(d) else -1.0
            for c, d in queries
        ]
