"""Answers cases with a solution file. It starts at every check, so it imports nothing slow."""

import builtins
import gc
import sys

from etude_loader import compile_solution, run_solution
from etude_values import NODE_TYPES, Codec, Fault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

# The accelerators behind `json` and `signal`, which themselves import `re` and `enum`.
_json = __import__("_json")
_signal = __import__("_signal")
posix = __import__("posix")

CASES, REPLIES = 3, 4
FRAMES_SHOWN = 6
# This many are read from each end of a stack. All of an overflowed one would take too long.
FRAMES_READ = 100
# A call through `@cache` counts twice, and 100,000 of those must fit.
RECURSION_LIMIT = 250_000


class JsonSettings:
    strict = True
    object_hook = object_pairs_hook = None
    parse_float = parse_constant = float
    parse_int = int


def as_plain(value: "Any") -> "Any":
    """A tuple, a deque or a dict's values will do for a list, and NumPy's ints for ints."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "__iter__") and not isinstance(value, (bytes, bytearray)):
        return list(value)
    raise Fault("bad-type", type(value).__name__)


scan_json = _json.make_scanner(JsonSettings)


def to_json(value: "Any") -> str:
    quote = _json.encode_basestring
    encode = _json.make_encoder({}, as_plain, quote, None, ":", ",", False, False, False)
    try:
        return "".join(encode(value, 0))
    except (ValueError, TypeError) as error:
        if "Circular" in str(error):
            raise Fault("contains-itself") from None
        raise Fault("bad-value", f"{value!r:.200}") from None


class Harness:
    def __init__(self, task: "dict[str, Any]") -> None:
        self.task = task
        self.names: dict[str, Any] = {}
        self.replies = open(REPLIES, "wb")
        self.pid = posix.getpid()

    def serve(self) -> None:
        _signal.signal(_signal.SIGQUIT, self.report_stop)
        # As an exception, an interrupt from outside would be taken for the code's own.
        _signal.signal(_signal.SIGINT, _signal.SIG_DFL)
        self.send("started")
        try:
            code = compile_solution(self.task["source"], self.task["path"])
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return self.send_fault("syntax", self.syntax_error(error))
        sys.setrecursionlimit(RECURSION_LIMIT)
        try:
            self.names = run_solution(code, self.task["source"], NODE_TYPES)
        except BaseException as error:
            return self.fail(error)
        self.send("ready")
        kinds = {"function": self.call, "class": self.run_calls, "roundtrip": self.round_trip}
        answer = kinds[self.task["kind"]]
        for line in open(CASES, "rb"):
            # Many files lower the limit in the belief that they raise it.
            sys.setrecursionlimit(RECURSION_LIMIT)
            try:
                self.send("answer " + to_json(answer(scan_json(line.decode(), 0)[0])))
            except BaseException as error:
                self.fail(error)

    def call(self, args: "list[Any]") -> "Any":
        function = self.task["functions"][0]
        owner = self.names.get("Solution")
        if not any(hasattr(owner, name) for name in function["names"]):
            return self.invoke(sys.modules["solution"], function, args)
        return self.invoke(self.construct([]), function, args)

    def run_calls(self, args: "list[Any]") -> "list[Any]":
        calls, lists = args
        methods = {function["names"][0]: function for function in self.task["functions"]}
        instance = self.construct(lists[0])
        rest = zip(calls[1:], lists[1:])
        return [None, *(self.invoke(instance, methods[name], given) for name, given in rest)]

    def round_trip(self, args: "list[Any]") -> "Any":
        encode, decode = self.task["functions"]
        text = self.invoke(self.construct([]), encode, args)
        if not isinstance(text, str):
            got = [] if text is None else [type(text).__name__]
            raise Fault("not-a-string", encode["names"][0], *got)
        return self.invoke(self.construct([]), decode, [text])

    def construct(self, args: "list[Any]") -> "Any":
        owner = self.names.get(self.task["class"]) or self.names.get("Solution")
        if owner is None:
            raise Fault("missing")
        codec = Codec(self.names)
        params = zip(self.task["constructor"], args)
        return owner(*[codec.decode(param["type"], arg) for param, arg in params])

    def invoke(self, owner: "Any", function: "dict[str, Any]", args: "list[Any]") -> "Any":
        camel, snake = function["names"]
        target = getattr(owner, camel, None) or getattr(owner, snake, None)
        if target is None:
            raise Fault("missing")
        codec, values, changed = Codec(self.names), [], []
        for param, arg in zip(function["params"], args):
            value = codec.decode(param["type"], arg)
            if param["type"] != "CycleIndex":
                values.append(value)
            if param["in_place"]:
                changed.append((param["type"], value))
        result = target(*values)
        if function["returns"] != "void":
            changed.insert(0, (function["returns"], result))
        parts = [codec.encode(kind, value) for kind, value in changed]
        return parts[0] if len(parts) == 1 else parts or None

    def fail(self, error: BaseException) -> None:
        traces, trace = [], error.__traceback__
        while trace is not None:
            traces.append(trace)
            trace = trace.tb_next
        del traces[FRAMES_READ:-FRAMES_READ]
        frames = self.format_frames([(each.tb_frame, each.tb_lineno) for each in traces])
        what = f"{type(error).__name__}: {error!s:.1000}".removesuffix(": ")
        report = f"Traceback (most recent call last):\n{frames}{what}"
        if isinstance(error, Fault):
            self.send_fault(*error.args)
        elif isinstance(error, TypeError) and not frames:
            # The call itself failed, so the function takes other parameters.
            self.send_fault("missing", what)
        elif isinstance(error, MemoryError):
            self.send_fault("out-of-memory", report)
        elif isinstance(error, RecursionError):
            self.send_fault("stack-overflow", report)
        else:
            self.send_fault("exception", report)

    def report_stop(self, _number: int, frame: "Any") -> "NoReturn":
        frames: list[tuple[Any, int]] = []
        while frame is not None and len(frames) < FRAMES_READ:
            frames.append((frame, frame.f_lineno or frame.f_code.co_firstlineno))
            frame = frame.f_back
        trace = self.format_frames(frames[::-1])
        # The signal may have come in the middle of a print.
        sys.stdout = sys.stderr = None
        self.send_fault("stopped", trace)
        posix._exit(1)
        raise SystemExit

    def format_frames(self, frames: "list[tuple[Any, int]]") -> str:
        """The learner's innermost frames, with each run of equal ones shown once."""
        path, lines = self.task["path"], self.task["source"].split("\n")
        shown: list[tuple[int, str]] = []
        for frame, number in frames:
            step = (number, frame.f_code.co_name)
            if frame.f_code.co_filename == path and step not in shown[-1:]:
                shown.append(step)
        return "".join(
            f'  File "{path}", line {number}, in {name}\n    {lines[number - 1].strip()}\n'
            for number, name in shown[-FRAMES_SHOWN:]
        )

    def syntax_error(self, error: Exception) -> str:
        import traceback

        if isinstance(error, SyntaxError) and error.lineno:
            # Python would reread the line from disk, in whatever encoding it was saved.
            lines = self.task["source"].split("\n")
            error.text = "".join(lines[error.lineno - 1 : error.lineno])
        return "".join(traceback.format_exception_only(type(error), error))

    def send_fault(self, *kind_and_details: object) -> None:
        self.send("fault " + to_json([str(field) for field in kind_and_details]))

    def send(self, line: str) -> None:
        if posix.getpid() != self.pid:
            # A fork of the learner's has returned, and must not answer a second time.
            posix._exit(0)
        self.replies.write(line.encode(errors="replace") + b"\n")
        self.replies.flush()


def drop_prints() -> None:
    real_print = print

    def quiet_print(*values: object, file: "Any" = None, **options: "Any") -> None:
        if (file or sys.stdout) not in (sys.__stdout__, sys.__stderr__):
            real_print(*values, file=file, **options)

    vars(builtins)["print"] = quiet_print


def main() -> None:
    task_file, mode = sys.argv[1:]
    del sys.argv[1:]
    # At the default, collecting is most of the time that a deep recursion takes.
    gc.set_threshold(50_000)
    if mode == "quiet":
        drop_prints()
    else:
        # Unbuffered, so that a crash or a kill loses no print.
        raw = open(1, "wb", buffering=0, closefd=False)
        sys.stdout = __import__("_io").TextIOWrapper(raw, "utf-8", "replace", write_through=True)
    with open(task_file, "rb") as file:
        task = scan_json(file.read().decode(), 0)[0]
    Harness(task).serve()
    posix._exit(0)


if __name__ == "__main__":
    main()
