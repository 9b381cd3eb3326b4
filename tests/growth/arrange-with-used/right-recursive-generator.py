class Solution:
    def arrangements(self, n: int, k: int) -> list[list[int]]:
        def extend(path, used):
            if len(path) == k:
                yield path
                return
            for value in range(1, n + 1):
                if value not in used:
                    yield from extend(path + [value], used | {value})

        return list(extend([], frozenset()))
