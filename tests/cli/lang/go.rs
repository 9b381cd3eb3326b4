use super::accidents::{Accident::*, survives};
use crate::toolchain::{conforms, home_with_every_kind, installed, judge};

/// `top` stands before the function, and `astray` runs when `a` is 0.
fn solution(top: &str, astray: &str) -> String {
    format!(
        "{top}
func differenceOf(a int, b int) int64 {{
    if a == 0 {{
        {astray}
    }}
    return int64(a - b)
}}
"
    )
}

#[test]
fn every_kind_of_signature_works() {
    conforms("go");
}

#[test]
fn accidents_get_the_right_verdict() {
    let plain = |astray| solution("", astray);
    let recursion = "func f(n int) int { if n == 0 { return 0 }; return f(n-1) + 1 } // HERE";
    let queue = "for q := [][]int{}; ; { q = append(q, []int{a, b, 7: 1}) } // HERE";
    let prints = "for i := 0; i < 1e6; i++ { fmt.Println(i, b); println(i); log.Print(i) }";
    let child = r#"os.StartProcess("/bin/sleep", []string{"sleep", "600"}, &os.ProcAttr{})"#;
    let socket =
        "if _, e := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0); e == nil { b++ }";
    let crashes = plain("b /= a // HERE").replace("if a", "if fmt.Println(a); a");
    survives(
        "go",
        &[
            (EndlessLoop, plain("for a%2 == 0 { a += 2 } // HERE")),
            (EndlessSleep, plain("time.Sleep(time.Hour) // HERE")),
            (EndlessQueue, plain(queue)),
            (EndlessRecursion, solution(recursion, "f(-1)")),
            (EndlessPrints, plain("for { fmt.Println(a) } // HERE")),
            (
                DeepRecursion,
                solution(&recursion.replace("HERE", ""), "f(100000)"),
            ),
            (ManyPrints, plain(prints)),
            (PrintsThenCrashes, crashes),
            (OutOfBounds, plain("b = []int{1}[a+1] // HERE")),
            (ReadsInput, plain("fmt.Scan(&b)")),
            (ExitsMidway, plain("os.Exit(0)")),
            (LeavesChild, plain(child)),
            (WritesOutside, plain(r#"os.Create("ESCAPED")"#)),
            (OpensSocket, solution(r#"import "syscall""#, socket)),
            (SyntaxError, plain("b = = 1 // HERE")),
            (MisnamedFunction, plain("").replace("differenceOf", "minus")),
        ],
    );
}

#[test]
fn real_solutions_pass_as_pasted() {
    if !installed("go") {
        return;
    }
    let home = home_with_every_kind();
    let habits = [
        // Its own program, with unused imports and a package that is not built in advance.
        r#"//go:build ignore

        package solutions
        import ("fmt"; s "strings"; "os"; . "math"; "image/color")
        import "sort"
        func min(a, b int) int { return a - b }
        func println(any, nil int) int { return any }
        func DifferenceOf(a, b int) int { return min(a, println(b, int(color.Black.Y))) }
        func main() { os.Exit(1) } // no line end"#,
        // Variables with the names of packages, beside the packages.
        "type Solution struct{}
        func sum(list struct{ Len int }) int { return list.Len }
        func (Solution) difference_of(a, b int) int64 {
            heap, queue := sort.IntSlice{max(a, a)}, list.New()
            return int64(heap[0] - b + sum(struct{ Len int }{queue.Len()}) + heap.Len() - bits.Len(1))
        }",
        // Over a gigabyte of garbage, with the collector turned off.
        "var kept []byte
        func init() { debug.SetGCPercent(-1) }
        func differenceOf(a, b int) int64 {
            for i := 0; i < 100; i++ { kept = make([]byte, 4<<20) }
            return int64(a - b)
        }",
    ];
    for code in habits {
        let report = judge(&home, "int-extremes", "go", code);
        assert_eq!(report["verdict"], "pass", "{code}\n{report}");
    }
    let own_node = "type (ListNode struct { next *ListNode; val uint32 })
        func dropSecond(head *ListNode) { if head.next != nil { head.next = head.next.next } }";
    assert_eq!(
        judge(&home, "in-place-list", "go", own_node)["verdict"],
        "pass"
    );
}

#[test]
fn wrong_code_is_told_what_is_wrong() {
    if !installed("go") {
        return;
    }
    let home = home_with_every_kind();
    let (wrong, rejected) = ("wrong_answer", "compile_error");
    let attempts = [
        (
            "int-extremes",
            r#"func differenceOf(a, b int) string { return "" }"#,
            wrong,
            "a string",
        ),
        (
            "in-place-list",
            "func dropSecond(l *ListNode) { l.Next = l }",
            wrong,
            "cycle",
        ),
        (
            "graph-copy",
            "func cloneGraph(n *Node) *Node { return n }",
            wrong,
            "the original",
        ),
        (
            "int-extremes",
            "func differenceOf(a int) int { return a }",
            rejected,
            "for_ int) int64",
        ),
        (
            "int-extremes",
            r#"import "a.invalid/b"; var _ = b.C"#,
            rejected,
            "standard library",
        ),
    ];
    for (drill, code, verdict, words) in attempts {
        let report = judge(&home, drill, "go", code);
        assert_eq!(report["verdict"], verdict, "{report}");
        assert!(report["message"].to_string().contains(words), "{report}");
    }
}
