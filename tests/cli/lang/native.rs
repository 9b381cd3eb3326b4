//! What the tests of C and C++ share.

use super::accidents::Accident::{self, *};
use crate::toolchain::{home_with_every_kind, installed, judge};

/// A drill, some code, the verdict and a part of the message.
pub type Row<'a> = (&'a str, &'a str, &'a str, &'a str);

pub fn gets_verdicts(extension: &str, rows: &[Row]) {
    if !installed(extension) {
        return;
    }
    let home = home_with_every_kind();
    for (drill, code, verdict, words) in rows {
        let report = judge(&home, drill, extension, code);
        let message = report["message"].as_str().unwrap();
        assert_eq!(report["verdict"], *verdict, "{code}\n{report:#}");
        assert!(message.contains(words), "{code}\n{report:#}");
        assert!(!message.contains("etude_"), "{code}\n{report:#}");
    }
}

/// A solution to `int-extremes`. `top` stands before it, and `astray` runs when `a` is 0.
pub fn solution(top: &str, astray: &str) -> String {
    format!(
        "{top}
long long differenceOf(int a, int b) {{
    if (a == 0) {{
        {astray}
    }}
    return (long long)a - b;
}}
"
    )
}

/// Those that are written alike in both languages.
pub fn common_accidents() -> Vec<(Accident, String)> {
    let unix = "#include <unistd.h>\n#include <sys/socket.h>";
    let deep = "int f(int n) { volatile int a[4] = {n}; return n ? f(n - 1) + a[1] : 0; }";
    vec![
        (EndlessLoop, solution("", "while (a == 0) b ^= 1; // HERE")),
        (EndlessSleep, solution(unix, "sleep(600); // HERE")),
        (
            EndlessRecursion,
            solution("int f(int n) { return f(n); } // HERE", "b = f(a);"),
        ),
        (DeepRecursion, solution(deep, "b = f(100000 + a);")),
        (
            PrintsThenCrashes,
            solution("", "b = 7 / a / b; // HERE").replace(
                "if (a == 0)",
                "printf(\"%d\", a); if (abs(a % 9) + abs(b % 9) < 1)",
            ),
        ),
        (ReadsInput, solution("", "scanf(\"%d\", &b);")),
        (ExitsMidway, solution("", "exit(0); // HERE")),
        (LeavesChild, solution("", "system(\"sleep 600 &\");")),
        (WritesOutside, solution("", "fopen(\"ESCAPED\", \"w\");")),
        (
            OpensSocket,
            solution(unix, "b = socket(AF_INET, SOCK_STREAM, 0) >= 0;"),
        ),
        (SyntaxError, solution("", "b = = 1; // HERE")),
        (
            MisnamedFunction,
            solution("", "").replace("differenceOf", "minus"),
        ),
    ]
}
