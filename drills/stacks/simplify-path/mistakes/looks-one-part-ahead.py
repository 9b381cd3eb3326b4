# says = """You drop a name only when `..` comes directly after it. Several `..` together go \
#   up several levels."""
# block = "cancel-stack"
# args = '"/a/b/../.."'

class Solution:
    def simplifyPath(self, path: str) -> str:
        parts = [part for part in path.split("/") if part not in ("", ".")]
        names = []
        for i, part in enumerate(parts):
            if part != ".." and parts[i + 1 : i + 2] != [".."]:
                names.append(part)
        return "/" + "/".join(names)
