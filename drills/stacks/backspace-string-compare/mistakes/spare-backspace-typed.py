# says = "A backspace in an empty editor does nothing, but your code keeps it as a character."
# block = "backspace-string-compare"
# args = '"#a", "a"'

class Solution:
    def backspaceCompare(self, s: str, t: str) -> bool:
        def typed(keys: str) -> list[str]:
            kept = []
            for key in keys:
                if key == "#" and kept:
                    kept.pop()
                else:
                    kept.append(key)
            return kept

        return typed(s) == typed(t)
