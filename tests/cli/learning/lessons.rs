use std::process::Command;

use serde_json::{Value, json};

use super::pass;
use crate::support::{Home, Run};
use crate::toolchain::{children, installed, judge, repository, skip};

fn ids(list: &Value) -> Vec<&str> {
    let all = list.as_array().unwrap().iter();
    all.map(|it| it["id"].as_str().unwrap()).collect()
}

#[test]
fn every_figure_in_a_lesson_is_what_the_model_solution_makes() {
    let mut python = Command::new("python3");
    let run = Run::of(python.arg("-B").arg(repository("tests/figures/check.py")));
    if run.stderr.contains("No module named 'tomllib'") {
        return skip("the figures need Python 3.11");
    }
    assert_eq!(run.code, 0, "{}", run.stderr);
}

#[test]
fn the_code_of_every_primer_runs_in_every_language() {
    let (home, primers) = (Home::new(), children(&repository("primers")));
    std::os::unix::fs::symlink(repository("primers"), home.path("drills")).unwrap();
    for extension in ["py", "rs", "cpp", "java", "js", "ts", "go", "c"] {
        for primer in primers.iter().filter(|_| installed(extension)) {
            let id = primer.file_name().unwrap().to_str().unwrap();
            let shown = Home::new().json(&["learn", id, "--lang", extension]);
            let report = judge(&home, id, extension, shown["solution"].as_str().unwrap());
            assert_eq!(report["verdict"], "pass", "{id}.{extension}: {report}");
        }
    }
}

#[test]
fn a_lesson_comes_before_its_code_and_can_be_read_without() {
    let home = Home::new();
    home.ok(&["config", "language", "python"]);
    let text = home.ok(&["learn", "grid-bfs", "--no-code"]);
    assert!(
        text.contains("\nThe usual slip\n") && !text.contains("def "),
        "{text}"
    );
    let opened = home.json(&["start", "grid-bfs"]);
    assert_eq!(pass(&home, &opened)["rating"], "easy");
    let whole = home.ok(&["learn", "grid-bfs"]);
    assert!(whole.starts_with(text.trim_end()) && whole.contains("def fewestSteps"));
}

#[test]
fn the_usual_names_find_drills_and_narrow_plans() {
    let home = Home::new();
    let windows = home.json(&["list", "--topic", "Sliding Window"]);
    let windows = ids(&windows);
    assert!(windows.contains(&"variable-window") && windows.contains(&"minimum-window-substring"));
    assert!(!windows.contains(&"3sum"));
    let plan = home.json(&["today", "--topic", "sliding-window"]);
    assert!(windows.contains(&plan["drills"][0]["drill"].as_str().unwrap()));
    assert!(ids(&home.json(&["list", "--topic", "dynamic programming"])).contains(&"coin-change"));
    assert_eq!(
        home.json(&["list", "--topic", "heap"]),
        home.json(&["list", "--topic", "heaps"])
    );
    assert_eq!(
        home.json(&["show", "Kadane's algorithm"])["id"],
        "running-best"
    );
    home.refuses(&["show", "BFS"], &["could mean", "grid-bfs"]);
    home.refuses(&["list", "--topic", "knitting"], &["no topic"]);
}

#[test]
fn show_says_where_the_learner_stands_on_each_block() {
    let home = Home::new();
    home.ok(&["known", "grid-neighbours"]);
    let shown = home.json(&["show", "864"]);
    assert_eq!(ids(&shown["blocks"])[..2], ["grid-neighbours", "grid-bfs"]);
    let text = home.ok(&["show", "864"]);
    let words = Vec::from_iter(text.split_whitespace()).join(" ");
    assert!(
        words.contains("grid-neighbours known grid-bfs new state-bfs needs grid-bfs"),
        "{text}"
    );
}

#[test]
fn a_problem_explains_itself_afterwards_and_has_code_for_a_second_approach() {
    let home = Home::new();
    home.ok(&["config", "language", "python"]);
    let approaches = &home.json(&["show", "two-sum"])["approaches"];
    assert_eq!(
        ids(approaches),
        ["every-pair", "sort-and-two-pointers", "hash-map"]
    );
    assert_eq!(
        (&approaches[0]["time"], &approaches[0]["space"]),
        (&json!("O(n²)"), &json!("O(1)"))
    );
    assert!(!home.ok(&["show", "two-sum"]).contains("Try every pair"));
    home.refuses(
        &["solution", "1", "--approach", "every-pair"],
        &["sort-and-two-pointers or hash-map"],
    );

    let code = Home::new().ok(&[
        "solution",
        "1",
        "--lang",
        "py",
        "--approach",
        "sort-and-two-pointers",
    ]);
    assert!(code.contains("sorted("));
    home.write(
        home.json(&["start", "two-sum"])["path"].as_str().unwrap(),
        code,
    );
    let after = home.ok(&["check"]);
    assert!(
        after.contains("1. Try every pair") && after.contains("A likely follow-up"),
        "{after}"
    );
}

#[test]
fn verify_finds_a_wrong_worked_answer_and_a_wrong_approach() {
    let home = Home::new();
    home.ok(&["new", "rise"]);
    let approach = "id = 'zero'\ntitle = 'Zero'\ntime = 'O(1)'\nspace = 'O(1)'\ntext = 'No.'";
    let lesson =
        format!("worked = {{ args = '[1, 2]', answer = '7' }}\n[[approaches]]\n{approach}");
    home.write("drills/rise/lesson.toml", lesson);
    home.write(
        "drills/rise/approaches/zero.py",
        "def longestRise(nums):\n    return 0\n",
    );
    let report = home.run(&["verify", "rise", "--lang", "python"]).stdout;
    assert!(
        report.contains("the lesson says 7, and the reference 2"),
        "{report}"
    );
    assert!(
        report.contains("the approach zero gets WrongAnswer"),
        "{report}"
    );
}
