# says = "For each `..` you go through the rest of the path again."
# block = "cancel-stack"

class Solution:
    def simplifyPath(self, path: str) -> str:
        names = [part for part in path.split("/") if part not in ("", ".")]
        while ".." in names:
            at = names.index("..")
            del names[max(at - 1, 0) : at + 1]
        return "/" + "/".join(names)
