use std::fs;

use serde_json::Value;

use super::accidents::{Accident::*, assert_left_nothing, survives};
use crate::doctor::script;
use crate::support::{Home, Run};
use crate::toolchain::{conforms, home_with_every_kind, installed, judge};

/// `members` stand in the class, and `astray` runs when `a` is 0.
fn solution(members: &str, astray: &str) -> String {
    format!(
        "class Solution {{
    {members}
    public long differenceOf(int a, int b) throws Exception {{
        if (a == 0) {{
            {astray}
        }}
        return (long) a - b;
    }}
}}
"
    )
}

#[track_caller]
fn expect(home: &Home, drill: &str, code: &str, verdict: &str, words: &str) -> Value {
    let report = judge(home, drill, "java", code);
    let says_so = report["message"].as_str().unwrap().contains(words);
    assert!(
        report["verdict"] == verdict && says_so,
        "{code}\n{report:#}"
    );
    report
}

#[test]
fn every_kind_of_signature_works() {
    conforms("java");
}

#[test]
#[cfg(target_os = "linux")]
fn a_stack_overflow_stays_far_from_the_memory_limit() {
    if !installed("java") {
        return;
    }
    let code = solution(
        "int f(int n) { return f(n) + 1; }",
        r#"try { f(a); } catch (StackOverflowError e) {}
        throw new Error(new Scanner(new File("/proc/self/status")).findWithinHorizon("VmHWM.*", 0));"#,
    );
    let home = home_with_every_kind();
    let report = expect(&home, "int-extremes", &code, "runtime_error", "VmHWM");
    let mut words = report["message"].as_str().unwrap().split_whitespace();
    let peak_kib: u64 = words.find_map(|word| word.parse().ok()).unwrap();
    assert!(peak_kib < 200 << 10, "{report}");
}

#[test]
fn accidents_get_the_right_verdict() {
    let plain = |astray: &str| solution("", astray);
    let attempt = |risky: &str| plain(&format!("try {{ {risky} }} catch (IOException e) {{}}"));
    survives(
        "java",
        &[
            (
                EndlessLoop,
                plain(
                    "while (b == 0) IntStream.range(0, 200_000).boxed().collect(Collectors.toList()); // HERE",
                ),
            ),
            (EndlessSleep, plain("Thread.sleep(600_000); // HERE")),
            (
                EndlessQueue,
                plain(
                    "var q = new LinkedList<int[]>();\nwhile (b == 0) q.add(new int[] {a, b}); // HERE",
                ),
            ),
            (
                EndlessRecursion,
                solution("int f(int n) { return f(n) + 1; } // HERE", "f(a);"),
            ),
            (
                EndlessPrints,
                plain("while (b == 0) System.out.println(a); // HERE"),
            ),
            (
                DeepRecursion,
                solution(
                    "int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; }",
                    "f(100_000);",
                ),
            ),
            (
                ManyPrints,
                plain("for (int i = 0; i < 1e6; i++) System.out.printf(\"%d %s%n\", i, this);"),
            ),
            (
                PrintsThenCrashes,
                plain("b /= a; // HERE").replace("if (a", "System.out.println(a); if (a"),
            ),
            (OutOfBounds, plain("b = List.of(1).get(a + 1); // HERE")),
            (ReadsInput, plain("b += System.in.readAllBytes().length;")),
            (ExitsMidway, plain("System.exit(0); // HERE")),
            (
                LeavesChild,
                plain("new ProcessBuilder(\"sleep\", \"600\").start();"),
            ),
            (WritesOutside, attempt("new FileWriter(\"ESCAPED\");")),
            (
                OpensSocket,
                attempt(
                    "new java.net.ServerSocket(0, 1, java.net.InetAddress.getLoopbackAddress()); b = 1;",
                ),
            ),
            (SyntaxError, plain("b = = 1; // HERE")),
            (MisnamedFunction, plain("").replace("differenceOf", "minus")),
        ],
    );
}

#[test]
fn real_solutions_pass_as_pasted() {
    if !installed("java") {
        return;
    }
    let home = home_with_every_kind();
    let habits = [
        (
            "int-extremes",
            r#"package com.example.leetcode;
            import javafx.util.Pair;
            import java.awt.Point;
            import static java.lang.Math.*;
            public class Solution {
                private long differenceOf(long a, long b) { return 7; }
                public long differenceOf(int a) { return 7; }
                public long differenceOf(int a, int b) {
                    var pair = new Pair<>(BigInteger.valueOf(a), new AtomicLong(new Point(b, 0).x));
                    return subtractExact(pair.getKey().longValue(), pair.getValue().get());
                }
                public static void main(String[] args) { System.exit(1); }
            }"#,
        ),
        (
            "nested-lists",
            "import java.util.*;
            final class Pair { int[] row; }
            @SuppressWarnings(\"all\")
            static List<List<Integer>> reverse_rows(int[][] rows) {
                return Stream.of(rows).map(row -> {
                    Pair pair = new Pair();
                    pair.row = row;
                    var reversed = new LinkedList<Integer>();
                    IntStream.of(pair.row).forEach(reversed::addFirst);
                    return reversed;
                }).collect(Collectors.toList());
            } // No line end",
        ),
        (
            "in-place-list",
            "public class Main {
                class ListNode { int val; ListNode next; ListNode(int x) { val = x; } }
                static class Node {}
                void dropSecond(ListNode head) { if (head.next != null) head.next = head.next.next; }
            }",
        ),
        (
            "trees",
            "import common.TreeNode;
            class Main { static class Solution { TreeNode mirrorTree(TreeNode t) {
                return t == null ? t : new TreeNode(t.val, mirrorTree(t.right), mirrorTree(t.left));
            } } }",
        ),
    ];
    for (drill, code) in habits {
        expect(&home, drill, code, "pass", "");
    }
}

#[test]
fn answers_that_cannot_be_right_are_verdicts() {
    if !installed("java") {
        return;
    }
    let home = home_with_every_kind();
    let answers = [
        (
            "in-place-list",
            "void dropSecond(ListNode h) { h.next = h; }",
            "a list with a cycle",
        ),
        (
            "trees",
            "TreeNode mirrorTree(TreeNode t) { return t.left = t; }",
            "a tree with a cycle",
        ),
        (
            "trees",
            "String mirrorTree(TreeNode t) { return \"\"; }",
            "no whole TreeNode",
        ),
        (
            "graph-copy",
            "Node cloneGraph(Node node) { return node; }",
            "not a copy",
        ),
        (
            "nested-lists",
            "List reverseRows(List rows) { rows.add(rows); return rows; }",
            "holds itself",
        ),
        (
            "doubles",
            "double[] scaleAll(double[] v, double f) { return new double[] {f / 0}; }",
            "cannot be written down: NaN",
        ),
    ];
    for (drill, code, words) in answers {
        expect(&home, drill, code, "wrong_answer", words);
    }
}

#[test]
fn garbage_is_free_but_memory_in_use_is_not() {
    if !installed("java") {
        return;
    }
    let home = home_with_every_kind();
    // Long arguments give the case the time of a large one.
    let long_case = format!("\"{}\", 1", "a".repeat(600));
    let home_of_garbage = Home::new();
    let kind = fs::read_to_string(home.path("drills/characters/drill.toml")).unwrap();
    let kind = kind.replace(
        "\"abc\", 1', answer = '\"b",
        &format!("{long_case}', answer = '\"a"),
    );
    home_of_garbage.write("drills/characters/drill.toml", kind);
    home_of_garbage.write(
        "drills/characters/solution.py",
        home.read("drills/characters/solution.py"),
    );
    let garbage = "byte[] kept; char letterAt(String text, int index) {
        for (int i = 0; i < 20 && text.length() > 99; i++) kept = new byte[50 << 20];
        return text.charAt(index);
    }";
    expect(&home_of_garbage, "characters", garbage, "pass", "");
    let greedy = solution("", "b = new long[1 << 28].length;");
    expect(
        &home,
        "int-extremes",
        &greedy,
        "memory_limit",
        "attempt.java:5",
    );
}

#[test]
fn the_command_in_the_config_is_obeyed() {
    if !installed("java") {
        return;
    }
    let home = home_with_every_kind();
    // A wrapper is asked where its JDK is.
    let wrapper = script(&home, "javac's wrapper", "exec javac \"$@\"");
    home.ok(&[
        "config",
        "commands.java",
        &format!("\"{wrapper}\" -J-Dstray=1"),
    ]);
    let code = solution("", "b = Integer.getInteger(\"stray\", 0);");
    let report = expect(&home, "int-extremes", &code, "wrong_answer", "");
    assert_eq!(report["failure"]["got"], -1);
}

#[test]
fn a_broken_toolchain_is_never_blamed_on_the_code() {
    let home = home_with_every_kind();
    let file = home.write("right.java", solution("", ""));
    let refused = |command: &str, words: &[&str]| {
        home.ok(&["config", "commands.java", command]);
        home.refuses(&["judge", "int-extremes", &file], words);
    };
    home.write("jre/lib/modules", "");
    refused(
        &script(&home, "jre/bin/java", ""),
        &["without `javac`", "install a JDK"],
    );
    refused(
        &script(&home, "javac", "exit 3"),
        &["does not work", "install a JDK"],
    );
    if installed("java") {
        refused("javac --no-such-flag", &["--no-such-flag"]);
    }
}

#[test]
fn a_warm_compiler_leaves_nothing_behind() {
    if !installed("java") {
        return;
    }
    let home = home_with_every_kind();
    let temp = home.path("temp");
    fs::create_dir(&temp).unwrap();
    let mut verify = home.command(&["verify", "--lang", "java", "trees"]);
    let run = Run::of(verify.env("TMPDIR", &temp));
    assert_eq!(run.code, 0, "{run:#?}");
    assert_left_nothing(&temp);
}
