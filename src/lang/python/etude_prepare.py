"""Fills the cache: the harness as bytecode, and the names that LeetCode imports unasked."""

import builtins
import importlib
import marshal
import os
import py_compile
import sys

# A later module wins a name. Modules and built-ins win over all, so `pow` stays the built-in.
STAR_IMPORTS = (
    "io json re sys datetime statistics typing random copy string operator math "
    "functools itertools bisect heapq collections"
).split()


def main() -> None:
    if sys.hexversion < 0x03090000:
        sys.exit("This Python is older than 3.9.")
    homes = {}
    for home in STAR_IMPORTS:
        module = importlib.import_module(home)
        for name in getattr(module, "__all__", dir(module)):
            if not name.startswith("_") and not hasattr(builtins, name):
                homes[name] = home
    homes.update({name: "" for name in [*STAR_IMPORTS, "sortedcontainers"]})
    homes.update({f"Sorted{kind}": "sortedcontainers" for kind in ["List", "Set", "Dict"]})
    with open("names.marshal", "wb") as file:
        marshal.dump(homes, file)
    for name in ["etude_harness", "etude_loader", "etude_values"]:
        py_compile.compile(f"{name}.py", f"{name}.pyc", doraise=True)
        os.remove(f"{name}.py")


if __name__ == "__main__":
    main()
