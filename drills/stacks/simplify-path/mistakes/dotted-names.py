# says = "You give a special meaning to a name that only starts with dots, such as `...`."
# block = "simplify-path"
# args = '"/a/..."'

class Solution:
    def simplifyPath(self, path: str) -> str:
        names = []
        for part in path.split("/"):
            if part.startswith(".."):
                if names:
                    names.pop()
            elif part not in ("", "."):
                names.append(part)
        return "/" + "/".join(names)
