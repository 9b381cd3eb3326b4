class Solution:
    def backspaceCompare(self, s: str, t: str) -> bool:
        def typed(keys: str) -> list[str]:
            kept = []
            for key in keys:
                if key != "#":
                    kept.append(key)
                elif kept:
                    kept.pop()
            return kept

        return typed(s) == typed(t)
