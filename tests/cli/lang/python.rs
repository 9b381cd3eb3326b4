use super::accidents::{Accident::*, survives};
use crate::toolchain::conforms;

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
