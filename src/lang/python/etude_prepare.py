"""Fills the cache: the harness as bytecode, and the names that LeetCode imports for a solution."""

import builtins
import errno
import importlib
import marshal
import os
import py_compile
import sys

# A name that several modules have comes from the last. The names of modules and built-ins are
# never replaced, so `pow` stays the built-in.
STAR_IMPORTS = (
    "io json re sys datetime statistics typing random copy string operator math "
    "functools itertools bisect heapq collections"
).split()


def is_whole(bytecode: bytes) -> bool:
    header_bytes = 16
    try:
        marshal.loads(bytecode[header_bytes:])
    except EOFError:
        return False
    return True


def main() -> None:
    if sys.hexversion < 0x03090000:
        sys.exit("This Python is older than 3.9.")
    module_of = {}
    for module_name in STAR_IMPORTS:
        module = importlib.import_module(module_name)
        for name in getattr(module, "__all__", dir(module)):
            if not name.startswith("_") and not hasattr(builtins, name):
                module_of[name] = module_name
    module_of.update({name: "" for name in [*STAR_IMPORTS, "array", "sortedcontainers"]})
    module_of.update({f"Sorted{kind}": "sortedcontainers" for kind in ["List", "Set", "Dict"]})
    with open("names.marshal", "wb") as file:
        marshal.dump(module_of, file)
    modules = [file.removesuffix(".py") for file in os.listdir() if file.endswith(".py")]
    modules.remove("etude_prepare")
    for name in modules:
        py_compile.compile(f"{name}.py", f"{name}.pyc", doraise=True)
        # On a full disk, `py_compile` may write only part of the file and raise nothing.
        with open(f"{name}.pyc", "rb") as compiled:
            if not is_whole(compiled.read()):
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), compiled.name)
        os.remove(f"{name}.py")


if __name__ == "__main__":
    main()
