use super::accidents::{Accident::*, survives};
use super::native::{common_accidents, gets_verdicts, solution};
use crate::toolchain::{conforms, home_with_every_kind, judge, skip};

#[test]
fn every_kind_of_signature_works() {
    conforms("cpp");
}

#[test]
fn accidents_get_the_right_verdict() {
    let mut accidents = common_accidents();
    let queue = "for (queue<array<int, 16>> q;;) q.push({a}); // HERE";
    let prints = "for (int i = 0; i < 1000000; i++) cout << i << ' ' << 0.5 * i << endl;";
    accidents.extend([
        (EndlessQueue, solution("", queue)),
        (EndlessPrints, solution("", "for (;;) cout << a; // HERE")),
        (ManyPrints, solution("", prints)),
        (
            OutOfBounds,
            solution("", "vector<int> v(1);\nb = v[a + 1]; // HERE"),
        ),
    ]);
    survives("cpp", &accidents);
}

#[test]
fn real_solutions_pass_as_pasted() {
    let contest = "#include <bits/stdc++.h>
#define min(a, b) ((a) < (b) ? (a) : (b))
#define int long long
using namespace std;
static auto fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();
auto hook = atexit([] { ofstream(\"runtime.txt\") << 0; });
int y1, index, read;
void backtrace() {}
class Solution {
    int memo[2000][2000];
public:
    int difference_of(int a, int b) {
        int sizes[min(1, 2) + read];
        sizes[index] = mt19937(1)() * y1 + memo[9][9];
        return a - b + sizes[0];
    }
};
signed main() { return 1; }";
    let own_nodes = "#ifdef LOCAL
#include \"local.h\"
struct ListNode { int val; ListNode* next; };
#endif
class TreeNode { public: TreeNode *right, *left; string note; long val; };
TreeNode* mirrorTree(TreeNode* const& root) {
    if (!root) return ListNode().next ? root : NULL;
    auto made = new TreeNode{mirrorTree(root->left), mirrorTree(root->right), \"\", root->val};
    delete root;
    return made;
}";
    gets_verdicts(
        "cpp",
        &[
            ("int-extremes", contest, "pass", ""),
            ("trees", own_nodes, "pass", ""),
        ],
    );
}

#[test]
fn faults_are_named_and_placed() {
    let astray = |code: &str| solution("", code);
    let dangling = astray("vector<int> v{0}; int& first = v[0]; v.resize(99); b = first;");
    let overflow = "long long differenceOf(int a, int b) { return a - b; }";
    let no_return = "long long differenceOf(int a, int b) {\nif (a) return 0LL + a - b;\n}";
    let unclosed = "class Solution {\npublic:\n  long long differenceOf(int a, int b) {\n};\n";
    let undefined = solution("struct Memo { static int size; };", "b = Memo::size;");
    let wrong_type = "string differenceOf(int a, int b) { return \"0\"; }";
    let cycle = "void dropSecond(ListNode* head) { head->next = head; }";
    let original = "Node* cloneGraph(Node* node) { return node; }";
    let (ints, error) = ("int-extremes", "runtime_error");
    gets_verdicts(
        "cpp",
        &[
            (ints, &dangling, error, "used memory after it was freed"),
            (
                ints,
                &astray("b = stoi(\"x\");"),
                error,
                "std::invalid_argument: stoi",
            ),
            (
                ints,
                &astray("b = vector<char>(1LL << 40)[a];"),
                "memory_limit",
                "attempt.cpp:4",
            ),
            (ints, overflow, error, "signed integer overflow"),
            (ints, no_return, error, "without returning a value"),
            (ints, unclosed, "compile_error", "attempt.cpp:4"),
            (ints, &undefined, "compile_error", "Memo::size"),
            (
                ints,
                wrong_type,
                "compile_error",
                "long long differenceOf(int in, int for_)",
            ),
            (
                "in-place-list",
                cycle,
                "wrong_answer",
                "a list with a cycle",
            ),
            (
                "graph-copy",
                original,
                "wrong_answer",
                "the original, not a copy",
            ),
        ],
    );
}

#[test]
fn a_crash_gets_its_cause_and_line_from_either_compiler_wherever_stderr_was_sent() {
    let reopens = "static int set_up = !freopen(\"errors.txt\", \"w\", stderr);";
    let crashes = [
        ("", "b = vector<int>(1)[a + 1];", "An index is out of range"),
        ("", "b = stack<int>().top();", "an empty container"),
        (
            reopens,
            "b = vector<int>(1)[a + 1];",
            "An index is out of range",
        ),
    ];
    for compiler in ["g++", "clang++"] {
        if which::which(compiler).is_err() {
            return skip(&format!("{compiler} is not on PATH"));
        }
        let home = home_with_every_kind();
        home.ok(&["config", "commands.cpp", compiler]);
        for (top, astray, cause) in crashes {
            let report = judge(&home, "int-extremes", "cpp", solution(top, astray));
            let message = report["message"].as_str().unwrap();
            assert!(
                message.contains(cause) && message.contains("attempt.cpp:4"),
                "{compiler}: {report:#}"
            );
        }
    }
}
