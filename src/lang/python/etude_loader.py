"""Runs a solution file as LeetCode would, importing only the names that it uses."""

import marshal
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

# `from __future__ import annotations`: unevaluated, `List[int]` needs no slow import of typing.
LAZY_ANNOTATIONS = 0x1000000


class SitePackages:
    """The last importer. It adds the installed packages to the path when an import first fails."""

    @classmethod
    def find_spec(cls, name: str, path: "Any" = None, target: "Any" = None) -> "Any":
        # The standard library looks for optional parts of its own, such as Jython's `org`.
        if path is not None or name.startswith("_") or name == "org":
            return None
        sys.meta_path.remove(cls)
        import importlib.util
        import site

        site.main()
        return importlib.util.find_spec(name)


class ProvidedPackages:
    """It comes after `SitePackages`, so it is asked only for what is installed nowhere."""

    def __init__(self, report_missing: "Any") -> None:
        self.report_missing = report_missing

    def find_spec(self, name: str, path: "Any" = None, target: "Any" = None) -> None:
        if name == "sortedcontainers":
            self.report_missing(name)


def provide_packages(folder: "str | None", report_missing: "Any") -> None:
    sys.path += [folder] if folder else []
    sys.meta_path += [SitePackages, ProvidedPackages(report_missing)]


def compile_solution(source: str, path: str) -> "CodeType":
    code: CodeType = compile(source, path, "exec", LAZY_ANNOTATIONS, dont_inherit=True)
    return code


def run_solution(code: "CodeType", source: str, given: "dict[str, Any]") -> "dict[str, Any]":
    """Returns the file's globals, which start as `given`."""
    module = sys.modules["solution"] = type(sys)("solution")
    names = vars(module)
    names.update(given, exit=sys.exit, quit=sys.exit)
    with open(f"{sys.path[0]}/names.marshal", "rb") as file:
        module_of = marshal.loads(file.read())
    for name in names_in(code) & module_of.keys():
        # A name that is only used as an attribute, as in `text.split`, needs no import.
        if source.count(name) > source.count(f".{name}") and f"class {name}" not in source:
            try:
                provider = __import__(module_of[name] or name)
            except ImportError:
                continue
            names[name] = getattr(provider, name) if module_of[name] else provider
    exec(code, names)
    return names


def names_in(code: "CodeType") -> "set[str]":
    inner = (names_in(part) for part in code.co_consts if isinstance(part, type(code)))
    return set(code.co_names).union(*inner)
