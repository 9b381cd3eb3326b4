# says = "At the root, you keep `..` as if it were a name."
# block = "cancel-stack"
# args = '"/../a"'

class Solution:
    def simplifyPath(self, path: str) -> str:
        names = []
        for part in path.split("/"):
            if part == ".." and names:
                names.pop()
            elif part not in ("", "."):
                names.append(part)
        return "/" + "/".join(names)
