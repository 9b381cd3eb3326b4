//! A full verdict on a just-edited file, against compiling and running it by hand on one example.

use std::fs;

use crate::{Home, against, median, peak_memory, screen, time};

const ROUNDS: usize = 9;
const KEYS: &str = "shortest-path-to-get-all-keys";
const LIGHT: &str = "grid-neighbours";

struct Language {
    extension: &'static str,
    /// The edit of the model solution that makes a known mistake, to shrink and to name.
    ignore_locks: [&'static str; 2],
    drill: &'static str,
    /// For a pass, for a failure on the keys problem, and from a save on the screen.
    targets: [f64; 3],
    /// The program that one would write by hand, around SOLUTION.
    driver: &'static str,
    by_hand: &'static [&'static [&'static str]],
}

const LANGUAGES: [Language; 8] = [
    Language {
        extension: "cpp",
        ignore_locks: ["isupper(cell) &&", "false &&"],
        drill: KEYS,
        targets: [0.25, 0.3, 0.2],
        driver: r####"#include <bits/stdc++.h>
using namespace std;
SOLUTION
int main() { vector<string> g{"@.a.#", "###.#", "b.A.B"}; cout << Solution().shortestPathAllKeys(g); }"####,
        by_hand: &[
            &["g++", "-std=c++20", "-O2", "Main.cpp", "-o", "main"],
            &["./main"],
        ],
    },
    Language {
        extension: "rs",
        ignore_locks: ["b'F' if", "b'F' if false &&"],
        drill: KEYS,
        targets: [0.5, 0.5, 0.45],
        driver: r####"struct Solution;
SOLUTION
fn main() { println!("{}", Solution::shortest_path_all_keys(["@.a.#", "###.#", "b.A.B"].map(String::from).into())); }"####,
        by_hand: &[
            &["rustc", "--edition=2021", "-O", "Main.rs", "-o", "main"],
            &["./main"],
        ],
    },
    Language {
        extension: "java",
        ignore_locks: ["Character.isUpperCase(cell) &&", "false &&"],
        drill: KEYS,
        targets: [0.5, 0.6, 0.25],
        driver: r####"import java.util.*;
SOLUTION
class Main { public static void main(String[] a) {
System.out.println(new Solution().shortestPathAllKeys(new String[] {"@.a.#", "###.#", "b.A.B"})); } }"####,
        by_hand: &[&["javac", "Main.java"], &["java", "Main"]],
    },
    Language {
        extension: "go",
        ignore_locks: ["'A' <= cell &&", "false &&"],
        drill: KEYS,
        targets: [1.1, 1.5, 1.0],
        driver: r####"package main
import "fmt"
SOLUTION
func main() { fmt.Println(shortestPathAllKeys([]string{"@.a.#", "###.#", "b.A.B"})) }"####,
        by_hand: &[&["go", "run", "Main.go"]],
    },
    Language {
        extension: "py",
        ignore_locks: ["cell.isupper() and", "False and"],
        drill: LIGHT,
        targets: [1.5, 1.8, 1.0],
        driver: "SOLUTION\nprint(Solution().gridNeighbours(3, 3, 1, 1))",
        by_hand: &[&["python3", "Main.py"]],
    },
    Language {
        extension: "js",
        ignore_locks: ["lock >= 0 &&", "false &&"],
        drill: LIGHT,
        targets: [1.2, 1.6, 0.7],
        driver: "SOLUTION\nconsole.log(gridNeighbours(3, 3, 1, 1));",
        by_hand: &[&["node", "Main.js"]],
    },
    // By hand it is the JavaScript, so its targets are twice JavaScript's.
    Language {
        extension: "ts",
        ignore_locks: ["lock >= 0 &&", "false &&"],
        drill: LIGHT,
        targets: [2.4, 3.2, 1.4],
        driver: "SOLUTION\nconsole.log(gridNeighbours(3, 3, 1, 1));",
        by_hand: &[&["node", "Main.js"]],
    },
    Language {
        extension: "c",
        ignore_locks: ["isupper(cell) &&", "false &&"],
        drill: KEYS,
        targets: [1.3, 1.6, 1.1],
        driver: r####"#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
SOLUTION
int main(void) { char *g[] = {"@.a.#", "###.#", "b.A.B"}; printf("%d", shortestPathAllKeys(g, 3)); }"####,
        by_hand: &[&["gcc", "-O2", "Main.c", "-o", "main"], &["./main"]],
    },
];

pub fn run() {
    println!(
        "| Language | By hand | A pass | A failure | From a save | `run` against a verdict | etude's memory |"
    );
    println!("|---|---|---|---|---|---|---|");
    for language in &LANGUAGES {
        match which::which(language.by_hand[0][0]) {
            Ok(_) => language.measure(),
            Err(_) => println!("| {} | not installed |", language.extension),
        }
    }
}

impl Language {
    fn measure(&self) {
        let (home, extension) = (Home::new(), self.extension);
        let text =
            |args: &[&str]| String::from_utf8(home.etude(args).output().unwrap().stdout).unwrap();
        let plain = if extension == "ts" { "js" } else { extension };
        if plain != extension {
            time(&mut home.etude(&["doctor", "--install", extension]), 0);
        }
        let solution = |drill, extension| text(&["solution", drill, "--lang", extension]);
        let (own, keys) = (solution(self.drill, extension), solution(KEYS, plain));
        let by_hand_code = solution(self.drill, plain);
        let mistaken = keys.replace(self.ignore_locks[0], self.ignore_locks[1]);
        let file = format!("attempt.{extension}");
        let judge = |drill: &str, code: &str, status: i32| {
            fs::write(home.path(&file), code).unwrap();
            time(&mut home.etude(&["--json", "judge", drill, &file]), status)
        };
        let by_hand = self
            .by_hand
            .iter()
            .map(|words| (real_program(words[0]), &words[1..]));
        let by_hand: Vec<_> = by_hand.collect();

        let opened = text(&["--json", "start", KEYS, "--lang", extension]);
        let opened: serde_json::Value = serde_json::from_str(&opened).unwrap();
        let run_example = || {
            fs::write(opened["path"].as_str().unwrap(), edited(&keys)).unwrap();
            time(&mut home.etude(&["--json", "run"]), 0)
        };

        let mut times = [const { Vec::new() }; 6];
        // The first round warms the caches.
        for round in 0..=ROUNDS {
            let code = edited(&own);
            let main = self.driver.replace("SOLUTION", &edited(&by_hand_code));
            fs::write(home.path(&format!("Main.{plain}")), main).unwrap();
            let run =
                |(program, args): &(String, &[&str])| time(&mut home.command(program, args), 0);
            let hand = by_hand.iter().map(run).sum();
            let verdict = judge(self.drill, &code, 0);
            let failing = judge(KEYS, &edited(&mistaken), 1);
            let passing = judge(KEYS, &edited(&keys), 0);
            let wrong = edited(&own).replace("-(1 + ", "-(2 + ");
            let saved = screen::time_to_verdict(self.drill, extension, [&wrong, &edited(&own)]);
            for (all, took) in times
                .iter_mut()
                .zip([hand, verdict, passing, failing, run_example(), saved])
                .filter(|_| round > 0)
            {
                all.push(took);
            }
        }
        let [hand, verdict, passing, failing, run, saved] = times.map(median);
        println!(
            "| {extension} | {hand:.0} ms | {} | {} | {} | {} | {} MiB |",
            against(verdict / hand, self.targets[0]),
            against(failing / hand, self.targets[1]),
            against(saved / hand, self.targets[2]),
            against(run / passing, 1.0),
            peak_memory(&mut home.etude(&["judge", KEYS, &file])),
        );
    }
}

/// The same code with one expression never seen before, so that no build cache has it.
fn edited(code: &str) -> String {
    let (before, after) = code.rsplit_once("-1").or(code.rsplit_once("- 1")).unwrap();
    let salt = uuid::Uuid::new_v4().as_u128() % 1_000_000_000;
    format!("{before}-(1 + {salt} - {salt}){after}")
}

/// A version manager's shim would flatter etude, which goes round it.
fn real_program(name: &str) -> String {
    let (probe, suffix): (&[&str], _) = match name {
        "python3" => (&["-c", "import sys; print(sys.executable)"], ""),
        "rustc" => (&["--print", "sysroot"], "/bin/rustc"),
        _ => return name.to_owned(),
    };
    let output = std::process::Command::new(name)
        .args(probe)
        .output()
        .unwrap();
    format!("{}{suffix}", String::from_utf8_lossy(&output.stdout).trim())
}
