use serde_json::json;

use super::accidents::{Accident::*, survives};
use crate::support::Run;
use crate::toolchain::{conforms, home_with_every_kind, installed, judge, provided};

/// The lines of types above it vanish in the JavaScript, and must not shift the learner's own.
fn solution(astray: &str) -> String {
    format!(
        "interface Pair {{
    a: number;
}}
enum Sign {{ Plus = 1,
    Minus = -1 }}
const recurse = (n: number): number => n && recurse(n - 1) + 1;
function differenceOf(a: number, b: number): number {{
    if (a === 0) {{
        {astray}
    }}
    return a + Sign.Minus * b;
}}
"
    )
}

#[test]
fn every_kind_of_signature_works() {
    conforms("ts");
}

#[test]
fn accidents_get_the_right_verdict_and_the_learners_line() {
    survives(
        "ts",
        &[
            (EndlessLoop, solution("while (true) a ^= 1; // HERE")),
            (DeepRecursion, solution("recurse(1e5);")),
            (OutOfBounds, solution("b = [[1]][a + 1]![0]; // HERE")),
            (SyntaxError, solution("let c: = 1; // HERE")),
            (
                MisnamedFunction,
                solution("").replace("differenceOf", "minus"),
            ),
        ],
    );
}

#[test]
fn real_solutions_pass_as_pasted() {
    if !installed("ts") {
        return;
    }
    let home = home_with_every_kind();
    for code in [
        "abstract class Base<T> { constructor(protected readonly first: T, public second: T) {} }
         class Minus extends Base<number> { get value() { return this.first - this.second; } }
         export function differenceOf(a: number, b: number) { return new Minus(a, <number>b).value; }",
        "const enum Side { Left, Right }
         type Pair = [number, number];
         const differenceOf = (...pair: Pair): number => {
             const queue = new MinPriorityQueue<Pair>((it) => it[0]);
             queue.enqueue([Side.Right, pair[1]] satisfies Pair).enqueue([Side.Left, pair[0]]);
             return queue.dequeue()![1] - queue.dequeue()![1];
         };",
    ] {
        let report = judge(&home, "int-extremes", "ts", code);
        assert_eq!(report["verdict"], "pass", "{code}\n{report}");
    }
}

#[test]
fn a_type_error_is_a_remark_where_tsc_is_installed() {
    let Some(bin) = provided("javascript/node_modules/.bin").filter(|_| installed("ts")) else {
        return;
    };
    let home = home_with_every_kind();
    let path = format!("{}:{}", bin.display(), std::env::var("PATH").unwrap());
    let report = |astray| {
        let file = home.write("attempt.ts", solution(astray));
        let mut command = home.command(&["--json", "judge", "int-extremes", &file]);
        let run = Run::of(command.env("PATH", &path));
        let report: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
        (report["verdict"].clone(), report["remarks"].clone())
    };
    assert_eq!(report(""), (json!("pass"), json!([])));
    let remark = "Line 9 has a type error, which LeetCode would refuse: Type 'number' is not \
                  assignable to type 'string'.";
    assert_eq!(
        report("const text: string = b;"),
        (json!("pass"), json!([remark]))
    );
}
