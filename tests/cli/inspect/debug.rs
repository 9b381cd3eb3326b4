//! `etude run --debug`, with each language's real debugger on a terminal.

use super::attempting;
use crate::support::Run;
use crate::terminal::Terminal;
use crate::toolchain::{installed, skip};

const DRILL: &str = "climbing-stairs";

/// The debugger must stop in the function, where `print` shows its argument.
fn stops_in_the_function(language: &str, debugger: &str, prompt: &str, print: &str, shown: &str) {
    if !installed(language) || !crate::terminal::is_available() {
        return;
    }
    if which::which(debugger).is_err() {
        return skip(&format!("{debugger} is not on PATH"));
    }
    let code = match language {
        "py" => "class Solution:\n    def climbStairs(self, n):\n        return n\n",
        "rs" => {
            "impl Solution {\n    pub fn climb_stairs(n: i32) -> i32 {\n        n + 1\n    }\n}\n"
        }
        "cpp" => {
            "class Solution {\npublic:\n    int climbStairs(int n) {\n        return n;\n    }\n};\n"
        }
        "java" => {
            "class Solution {\n    public int climbStairs(int n) {\n        return n;\n    }\n}\n"
        }
        "js" => "var climbStairs = function (n) {\n  return n;\n};\n",
        "ts" => "function climbStairs(n: number): number {\n  return n;\n}\n",
        "go" => "func climbStairs(n int) int {\n\treturn n\n}\n",
        _ => "int climbStairs(int n) {\n    return n;\n}\n",
    };
    let home = attempting(DRILL, language, code);
    // A first build may take longer than the terminal waits.
    Run::of(
        home.command(&["run", "--debug"])
            .stdin(std::process::Stdio::null()),
    );
    let terminal = Terminal::run(&home, "etude run --debug 'n = 37'");
    terminal.wait_for(prompt);
    terminal.keys(&[print, "Enter"]).wait_for(shown);
}

#[test]
fn pdb() {
    stops_in_the_function("py", "python3", "(Pdb)", "p n * 3", "111");
}

#[test]
fn gdb_for_c_and_cpp() {
    for language in ["c", "cpp"] {
        stops_in_the_function(language, "gdb", "(gdb)", "p n * 3", "= 111");
    }
}

#[test]
fn gdb_for_rust() {
    stops_in_the_function("rs", "gdb", "(gdb)", "p n * 3", "= 111");
}

#[test]
fn jdb() {
    stops_in_the_function("java", "jdb", "solution[1]", "print n * 3", "= 111");
}

#[test]
fn node_inspect() {
    for language in ["js", "ts"] {
        stops_in_the_function(language, "node", "break in", "exec n * 3", "111");
    }
}

#[test]
fn delve() {
    stops_in_the_function("go", "dlv", "(dlv)", "p n * 3", "111");
}

#[test]
fn a_missing_debugger_is_named_with_the_way_to_install_it() {
    if !installed("c") {
        return;
    }
    let home = attempting(DRILL, "c", "int climbStairs(int n) { return n; }");
    let bin = home.path("bin");
    std::fs::create_dir(&bin).unwrap();
    for program in ["cc", "as", "ld"] {
        std::os::unix::fs::symlink(which::which(program).unwrap(), bin.join(program)).unwrap();
    }
    Run::of(home.command(&["run", "--debug"]).env("PATH", bin))
        .assert_refused(&["apt install gdb"]);
}
