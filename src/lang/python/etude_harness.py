"""Answers cases with a solution file. It starts at every check, so it imports nothing slow."""

import builtins
import gc
import sys
from time import perf_counter_ns

from etude_depth import allow_depth, recursion_limit, run_on_large_stack
from etude_given import SECRETS, node_types
from etude_loader import compile_solution, provide_packages, run_solution
from etude_values import PLAIN, Codec, Fault, truth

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


def find(owner: "Any", function: "dict[str, Any]") -> "Any":
    camel, snake = function["names"]
    return getattr(owner, camel, None) or getattr(owner, snake, None)


class Harness:
    """The other modes are subclasses, each in a script of its own."""

    cases_file: "int | str" = CASES
    replies_file: "int | str" = REPLIES

    def __init__(self, task: "dict[str, Any]", mode: str) -> None:
        self.task = task
        self.mode = mode
        self.names: dict[str, Any] = {}
        self.replies = open(self.replies_file, "wb")
        self.pid = posix.getpid()
        self.nanoseconds = self.bytes_held = self.new_nodes = 0

    def serve(self) -> None:
        _signal.signal(_signal.SIGQUIT, self.stop)
        # As an exception, an interrupt from outside would be taken for the code's own.
        _signal.signal(_signal.SIGINT, _signal.SIG_DFL)
        if sys.platform != "darwin" or self.mode == "debug":
            return self.answer_cases()
        worker = run_on_large_stack(lambda: (self.answer_cases(), posix._exit(0)))
        # Only the main thread gets signals, so it can say where the code is but not watch its loop.
        _signal.signal(_signal.SIGQUIT, lambda *_: self.stop_thread(worker))
        while True:
            _signal.pause()

    def answer_cases(self) -> None:
        self.send("started")
        try:
            code = compile_solution(self.task["source"], self.task["path"])
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return self.send_fault("syntax", self.syntax_error(error))
        limit = recursion_limit(code)
        allow_depth(limit)
        provide_packages(self.task["packages"], self.report_missing)
        try:
            self.names = run_solution(code, self.task["source"], node_types(self.task["types"]))
        except BaseException as error:
            return self.fail(error)
        self.send("ready")
        for line in open(self.cases_file, "rb"):
            # Many files lower the limit in the belief that they raise it.
            sys.setrecursionlimit(limit)
            if "random" in sys.modules:
                # A case then always gets the same draws, so a failure can be shrunk and replayed.
                sys.modules["random"].seed(sum(line[-1000:]))
            self.nanoseconds = self.bytes_held = self.new_nodes = 0
            try:
                answer = to_json(self.answer(scan_json(line.decode(), 0)[0]))
                cost = f"{self.nanoseconds} {self.bytes_held} {self.new_nodes}"
                self.send(f"cost {cost}\nanswer {answer}")
            except BaseException as error:
                self.fail(error)

    def answer(self, args: "list[Any]") -> "Any":
        kinds = {"function": self.call, "class": self.run_calls, "roundtrip": self.round_trip}
        return kinds[self.task["kind"]](args)

    def apply(self, target: "Any", values: "list[Any]") -> "Any":
        """Every call of the learner's code goes through here."""
        start = perf_counter_ns()
        result = target(*values)
        self.nanoseconds += perf_counter_ns() - start
        return result

    def call(self, args: "list[Any]") -> "Any":
        function = self.task["functions"][0]
        owner = self.names.get("Solution")
        if not any(hasattr(owner, name) for name in function["names"]):
            return self.invoke(sys.modules["solution"], function, args)
        return self.invoke(self.construct([]), function, args)

    def run_calls(self, args: "list[Any]") -> "list[Any]":
        calls, lists = args
        instance = self.construct(lists[0])
        functions = self.task["functions"]
        methods = {function["names"][0]: self.bind(instance, function) for function in functions}
        return [None, *[methods[name](given) for name, given in zip(calls[1:], lists[1:])]]

    def bind(self, owner: "Any", function: "dict[str, Any]") -> "Any":
        """Skips `invoke` where no value needs converting, since a case may have 200,000 calls."""
        target, returns = find(owner, function), function["returns"]
        is_plain = all(it["type"] in PLAIN for it in function["params"])
        if not (target and is_plain and (returns in PLAIN or returns == "void")):
            return lambda args: self.invoke(owner, function, args)
        if returns == "void":
            return lambda args: (self.apply(target, args), None)[1]
        if returns == "bool":
            return lambda args: truth(self.apply(target, args))
        return lambda args: self.apply(target, args)

    def round_trip(self, args: "list[Any]") -> "Any":
        encode, decode = self.task["functions"]
        if self.mode == "decode":
            text: Any = None if args[0] is None else "".join(map(chr, args[0]))
        else:
            text = self.invoke(self.construct([]), encode, args)
        # LeetCode hands on the `None` that some write for an empty tree.
        may_be_none = args[0] == [] or self.mode == "decode"
        if not (isinstance(text, str) or (text is None and may_be_none)):
            got = [] if text is None else [type(text).__name__]
            raise Fault("not-a-string", encode["names"][0], *got)
        if self.mode == "encode":
            return None if text is None else list(map(ord, text))
        return self.invoke(self.construct([]), decode, [text])

    def construct(self, args: "list[Any]") -> "Any":
        owner = self.names.get(self.task["class"]) or self.names.get("Solution")
        if owner is None:
            raise Fault("missing")
        codec = Codec(self.names)
        params = zip(self.task["constructor"], args)
        return self.apply(owner, [codec.decode(param["type"], arg) for param, arg in params])

    def invoke(self, owner: "Any", function: "dict[str, Any]", args: "list[Any]") -> "Any":
        target = find(owner, function)
        if target is None:
            raise Fault("missing")
        codec, values, changed = self.new_codec(), [], []
        for param, arg in zip(function["params"], args):
            value = codec.decode(param["type"], arg)
            if param["type"] != "CycleIndex" and param["type"] not in SECRETS:
                values.append(value)
            if param["in_place"]:
                changed.append((param["type"], value))
        result = self.apply(target, values)
        if function["returns"] != "void":
            changed.insert(0, (function["returns"], result))
        parts = [codec.encode(kind, value) for kind, value in changed]
        return parts[0] if len(parts) == 1 else parts or None

    def report_missing(self, package: str) -> None:
        self.send(f"needs python {package}")
        posix._exit(1)

    def new_codec(self) -> Codec:
        return Codec(self.names)

    def fail(self, error: BaseException) -> None:
        self.send_fault(*self.describe(error))

    def describe(self, error: BaseException) -> "tuple[Any, ...]":
        """The kind and the details of the fault."""
        traces, trace = [], error.__traceback__
        while trace is not None:
            traces.append(trace)
            trace = trace.tb_next
        del traces[FRAMES_READ:-FRAMES_READ]
        frames = self.format_frames([(each.tb_frame, each.tb_lineno) for each in traces])
        what = f"{type(error).__name__}: {error!s:.1000}".removesuffix(": ")
        report = f"Traceback (most recent call last):\n{frames}{what}"
        if isinstance(error, Fault):
            return error.args
        if isinstance(error, TypeError) and not frames:
            # The call itself failed, so the function takes other parameters.
            return ("missing", what)
        if isinstance(error, MemoryError):
            return ("out-of-memory", report)
        return ("stack-overflow" if isinstance(error, RecursionError) else "exception", report)

    def stop(self, _number: int, frame: "Any") -> None:
        from etude_loops import LoopFinder

        LoopFinder(self.task["path"], self.task["source"], self.report_stop).watch(frame)

    def stop_thread(self, thread: int) -> None:
        frames: list[tuple[Any, int]] = []
        frame: Any = sys._current_frames()[thread]
        while frame is not None and len(frames) < FRAMES_READ:
            frames.insert(0, (frame, frame.f_lineno))
            frame = frame.f_back
        self.report_stop("stopped", frames)

    def report_stop(self, kind: str, frames: "list[tuple[Any, int]]") -> "NoReturn":
        trace = self.format_frames(frames)
        # The signal may have come in the middle of a print.
        sys.stdout = sys.stderr = None
        self.send_fault(kind, trace)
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


def main(harness: "type[Harness]") -> None:
    task_file, mode = sys.argv[1:]
    del sys.argv[1:]
    # At the default, collecting is most of the time that a deep recursion takes.
    gc.set_threshold(50_000)
    if mode in ("quiet", "waiting", "measure", "encode", "decode"):
        drop_prints()
    else:
        # Unbuffered, so that a crash or a kill loses no print.
        raw = open(1, "wb", buffering=0, closefd=False)
        sys.stdout = __import__("_io").TextIOWrapper(raw, "utf-8", "replace", write_through=True)
    if mode == "waiting":
        # No case is sent before `ready`, so the path is all that there is to read.
        task_file = posix.read(CASES, 1 << 16).decode().rstrip("\n")
    with open(task_file, "rb") as file:
        task = scan_json(file.read().decode(), 0)[0]
    harness(task, mode).serve()
    posix._exit(0)


if __name__ == "__main__":
    main(Harness)
