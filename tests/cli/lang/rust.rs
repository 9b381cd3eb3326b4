use super::accidents::{Accident::*, survives};
use crate::toolchain::{conforms, home_with_every_kind, judge};

/// `top` stands before the impl, and `astray` runs when `a` is 0.
fn solution(top: &str, astray: &str) -> String {
    format!(
        "use std::hint::black_box; {top}
impl Solution {{
    pub fn difference_of(a: i32, mut b: i32) -> i64 {{
        if a == 0 {{
            {astray}
        }}
        a as i64 - b as i64
    }}
}}
"
    )
}

#[test]
fn every_kind_of_signature_works() {
    conforms("rs");
}

#[test]
fn accidents_get_the_right_verdict() {
    let depth =
        "fn f(n: i32) -> i32 { if n == 0 { 0 } else { black_box(f(n.wrapping_sub(1))) + 1 } }";
    survives(
        "rs",
        &[
            (
                EndlessLoop,
                solution("", "while black_box(a) == 0 {} // HERE"),
            ),
            (EndlessSleep, solution("", "std::thread::park(); // HERE")),
            (
                EndlessQueue,
                solution(
                    "",
                    "let mut q = VecDeque::new(); loop { q.push_back([a; 9]); black_box(&q); } // HERE",
                ),
            ),
            (
                EndlessRecursion,
                solution(&format!("{depth} // HERE"), "b = f(-1);"),
            ),
            (
                EndlessPrints,
                solution("", "loop { println!(\"{a}\"); } // HERE"),
            ),
            (DeepRecursion, solution(depth, "b = f(100_000) - 100_000;")),
            (
                ManyPrints,
                solution("", "for i in 0..1_000_000 { println!(\"{:?}\", [i; 9]); }"),
            ),
            (
                PrintsThenCrashes,
                solution("", "b /= a; // HERE").replace("if a == 0", "print!(\"{a}\"); if a == 0"),
            ),
            (
                OutOfBounds,
                solution("", "b = vec![1][a as usize + 1]; // HERE"),
            ),
            (
                ReadsInput,
                solution("", "b += std::io::stdin().lines().count() as i32;"),
            ),
            (ExitsMidway, solution("", "std::process::exit(0); // HERE")),
            (
                LeavesChild,
                solution(
                    "",
                    "std::process::Command::new(\"sleep\").arg(\"600\").spawn().unwrap();",
                ),
            ),
            (
                WritesOutside,
                solution("", "std::fs::write(\"ESCAPED\", \"\");"),
            ),
            (
                OpensSocket,
                solution(
                    "",
                    "b = std::net::TcpListener::bind(\"127.0.0.1:0\").is_ok() as i32;",
                ),
            ),
            (SyntaxError, solution("", "b = = 1; // HERE")),
            (
                MisnamedFunction,
                solution("", "").replace("difference_of", "minus"),
            ),
        ],
    );
}

#[test]
fn files_as_people_write_them_pass() {
    let body = "(a: i32, b: i32) -> i64 { a as i64 - b as i64 }";
    let own_node = "#[derive(PartialEq, Eq)]
        struct ListNode { val: i32, next: Option<Box<ListNode>> }
        fn drop_second(head: &mut Option<Box<ListNode>>) {
            let first = head.as_mut().unwrap();
            first.next = first.next.take().and_then(|second| second.next);
        }";
    let home = home_with_every_kind();
    for (drill, code) in [
        (
            "int-extremes",
            format!("fn difference_of{body} // impl Solution"),
        ),
        (
            "int-extremes",
            format!("impl Solution {{ fn differenceOf{body} }}"),
        ),
        (
            "int-extremes",
            format!(
                "#![allow(dead_code)]\nuse std::collections::HashMap;\nstruct Solution {{}}
                impl Solution {{ pub fn difference_of{body} }}\nfn main() {{ panic!() }}"
            ),
        ),
        ("in-place-list", own_node.to_owned()),
    ] {
        let report = judge(&home, drill, "rs", &code);
        assert_eq!(report["verdict"], "pass", "{code}\n{report}");
    }
}

#[test]
fn a_cyclic_tree_and_a_returned_original_are_wrong_answers() {
    let tree =
        "fn mirror_tree(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        root.clone()?.borrow_mut().left = root.clone(); root }";
    let graph =
        "fn clone_graph(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> { node }";
    let home = home_with_every_kind();
    for (drill, code, word) in [("trees", tree, "cycle"), ("graph-copy", graph, "original")] {
        let report = judge(&home, drill, "rs", code);
        assert_eq!(report["verdict"], "wrong_answer", "{report}");
        assert!(
            report["message"].as_str().unwrap().contains(word),
            "{report}"
        );
    }
}
