use super::accidents::{Accident::*, survives};
use crate::toolchain::{conforms, home_with_every_kind, judge};

/// `top` stands before the class, and `astray` runs when `a` is 0.
fn solution(top: &str, astray: &str) -> String {
    let astray = astray.replace('\n', "\n            ");
    format!(
        "{top}
class Solution:
    def differenceOf(self, a: int, b: int) -> int:
        if a == 0:
            {astray}
        return a - b
"
    )
}

#[test]
fn every_kind_of_signature_works() {
    conforms("py");
}

#[test]
fn accidents_get_the_right_verdict() {
    let attempt = |risky: &str| solution("", &format!("try: {risky}\nexcept OSError: pass"));
    survives(
        "py",
        &[
            (EndlessLoop, solution("", "while True: a += 1  # HERE")),
            (
                EndlessSleep,
                solution("import time", "time.sleep(600)  # HERE"),
            ),
            (
                EndlessQueue,
                solution("", "q = deque([0])\nwhile q: q.append((len(q), a))  # HERE"),
            ),
            (
                EndlessRecursion,
                solution("def f(n): return f(n) + 1  # HERE", "f(a)"),
            ),
            (EndlessPrints, solution("", "while True: print(a)  # HERE")),
            (
                DeepRecursion,
                solution("@cache\ndef f(n): return n and f(n - 1) + 1", "f(100_000)"),
            ),
            (
                ManyPrints,
                solution("", "for i in range(10**6): print(i, [a] * 9)"),
            ),
            (
                PrintsThenCrashes,
                solution("", "b //= a  # HERE").replace("if a == 0", "if print(a) or a == 0"),
            ),
            (OutOfBounds, solution("", "b = [1][a + 1]  # HERE")),
            (ReadsInput, solution("", "b += len(sys.stdin.read())")),
            (ExitsMidway, solution("", "exit(0)  # HERE")),
            (
                LeavesChild,
                solution(
                    "import subprocess",
                    "subprocess.Popen(['sleep', '600'], close_fds=False)",
                ),
            ),
            (WritesOutside, attempt("open('ESCAPED', 'w')")),
            (
                OpensSocket,
                attempt("__import__('socket').create_server(('127.0.0.1', 0)); b = 1"),
            ),
            (SyntaxError, solution("", "b = = 1  # HERE")),
            (
                MisnamedFunction,
                solution("", "pass").replace("differenceOf", "minus"),
            ),
        ],
    );
}

#[test]
fn files_as_people_write_them_pass() {
    let unimported = "
class Solution:
    def helper(self, values: List[int]) -> Optional[int]:
        heap = []
        heappush(heap, reduce(xor, values))
        assert bisect.bisect(values, inf) == bisect_left(values, math.inf) and pow(2, 3, 5) == 3
        assert Counter(pairwise(string.digits)) and random.random() < 1 and collections.deque
        return heapq.heappop(heap)

    def differenceOf(self, a: int, b: int) -> int:
        return self.helper([a]) - b
";
    let with_main = "import sys\nsys.setrecursionlimit(50)\ndef difference_of(a, b): return a - b
if __name__ == '__main__':\n    raise SystemExit(input())";
    let own_node = "from dataclasses import dataclass
@dataclass
class ListNode:
    val: int
    next: 'ListNode' = None
    def skip(self): self.next = self.next and self.next.next
def dropSecond(head): head.skip()";
    let home = home_with_every_kind();
    for (drill, code) in [
        ("int-extremes", unimported),
        ("int-extremes", with_main),
        ("in-place-list", own_node),
    ] {
        let report = judge(&home, drill, "py", code);
        assert_eq!(report["verdict"], "pass", "{code}\n{report}");
    }
}

#[test]
fn an_answer_of_the_wrong_kind_is_a_wrong_answer_with_the_reason() {
    let home = home_with_every_kind();
    for (drill, code, reason) in [
        (
            "int-extremes",
            "def differenceOf(a, b): return float(a - b)",
            "floating-point",
        ),
        ("int-extremes", "def differenceOf(a, b): a - b", "nothing"),
        ("int-extremes", "def differenceOf(a, b): return inf", "inf"),
        (
            "int-extremes",
            "def differenceOf(a, b): return object()",
            "object",
        ),
        (
            "longs",
            "def addToEach(v, s): v.append(v); return v",
            "holds itself",
        ),
        (
            "trees",
            "def mirrorTree(root): return 7",
            "no whole TreeNode",
        ),
        (
            "trees",
            "def mirrorTree(root): root.left = root; return root",
            "cycle",
        ),
        (
            "in-place-list",
            "def dropSecond(head): head.next = head",
            "cycle",
        ),
        (
            "graph-copy",
            "def cloneGraph(node): return node",
            "original",
        ),
        (
            "int-extremes",
            "n = count()\ndef differenceOf(a, b): return a - b + next(n)",
            "state leaks",
        ),
    ] {
        let report = judge(&home, drill, "py", code);
        assert_eq!(report["verdict"], "wrong_answer", "{code}\n{report}");
        assert!(
            report["message"].as_str().unwrap().contains(reason),
            "{code}\n{report}"
        );
    }
}
