# says = "Going up from the root breaks your code."
# block = "cancel-stack"
# args = '"/.."'

class Solution:
    def simplifyPath(self, path: str) -> str:
        names = []
        for part in path.split("/"):
            if part == "..":
                names.pop()
            elif part not in ("", "."):
                names.append(part)
        return "/" + "/".join(names)
