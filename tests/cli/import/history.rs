//! What an import records, and that it does so once.

use std::fs;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use super::{CLIMB, TWO_SUM, write_folder};
use crate::support::{Home, NOW, attempt_line};

const BOTH: [(&str, &str); 3] = [
    ("0001-two-sum.py", TWO_SUM),
    ("0070-climbing-stairs.py", CLIMB),
    ("again/0070-climbing-stairs.py", CLIMB),
];

fn counts(report: &Value) -> [u64; 2] {
    ["added", "skipped"].map(|field| report[field].as_u64().unwrap())
}

#[test]
fn a_problem_counts_once_on_every_machine_wherever_the_folder_is() {
    let (home, other) = (Home::new(), Home::new());
    let shared = home.path("shared").display().to_string();
    for machine in [&home, &other] {
        machine.ok(&["config", "sync_folder", &shared]);
        write_folder(machine, "old", &BOTH);
    }
    let dry = home.json(&["import", "old", "--dry-run"]);
    assert_eq!((counts(&dry), home.records().len()), ([0, 0], 0));
    assert_eq!(dry["files"][0]["verdict"], "pass");

    assert_eq!(counts(&home.json(&["import", "old"])), [2, 0]);
    let records = home.records();
    let attempt = records.iter().find(|it| it["drill"] == "two-sum").unwrap();
    let fields = ["imported", "rating", "seconds", "code", "finished_at"].map(|it| &attempt[it]);
    assert_eq!(json!(fields), json!([true, "good", null, TWO_SUM, NOW]));
    assert!(home.ok(&["log"]).contains("imported"));

    fs::rename(home.path("old"), home.path("moved")).unwrap();
    assert_eq!(counts(&home.json(&["import", "moved"])), [0, 2]);
    assert_eq!(counts(&other.json(&["import", "old"])), [0, 2]);
    assert_eq!(other.records(), records);
}

#[test]
fn undo_and_redo_take_the_whole_import() {
    let home = Home::new();
    home.import(attempt_line("practice", 0));
    let dated = [("2020-01-01.py", TWO_SUM), ("2020-01-02.py", CLIMB)];
    write_folder(&home, "old", &dated);
    home.ok(&["import", "old"]);
    let attempts = || home.json(&["log"]).as_array().unwrap().clone();
    let counted = || attempts().iter().filter(|it| it["undone"] == false).count();
    home.refuses(&["rate", "easy"], &["an import of 2 problems"]);
    assert!(home.ok(&["undo"]).contains("the import of 2 problems"));
    assert!(home.ok(&["import", "old"]).contains("`etude redo`"));
    assert_eq!(counted(), 1);
    home.ok(&["redo"]);
    assert_eq!(counted(), 3);

    home.ok(&["undo"]);
    home.write("mine/two-sum.py", format!("# Mine.\n{TWO_SUM}"));
    assert_eq!(counts(&home.json(&["import", "mine"])), [1, 0]);
    assert_eq!(home.json(&["rate", "easy"])["drill"], "two-sum");
}

#[test]
fn the_date_is_from_the_name_the_header_or_a_commit_that_is_no_bulk_one() {
    let date = |files: &[(&str, &str)], commits: bool| {
        let home = Home::new();
        write_folder(&home, "old", files);
        let steps = [
            "init -q",
            "add .",
            "commit -qm Solve --date=2022-05-06T07:08:09+09:00",
        ];
        for step in steps.iter().filter(|_| commits) {
            let mut git = Command::new("git");
            git.args(["-c", "user.name=A", "-c", "user.email=a@example.com"]);
            let git = git.args(step.split(' ')).current_dir(home.path("old"));
            assert!(git.status().unwrap().success());
        }
        home.ok(&["import", "old"]);
        home.records()[0]["finished_at"].clone()
    };
    let export = "70-climbing-stairs/2021-07-22 11.45.55 - Accepted - runtime 44ms.py";
    assert_eq!(date(&[(export, CLIMB)], true), "2021-07-22T11:45:55+01:00");
    let headed = format!("# Created by Bob at 2023/04/12 18:30\n{CLIMB}");
    assert_eq!(
        date(&[("a.py", &headed)], false),
        "2023-04-12T18:30:00+01:00"
    );
    assert_eq!(
        date(&[("é/a.py", CLIMB)], true),
        "2022-05-06T07:08:09+09:00"
    );
    assert_eq!(date(&[("2031-01-01.py", CLIMB)], false), NOW);
    let bulk = ["a.py", "b.py", "c.py", "d.py", "e.py", "f.py"].map(|name| (name, CLIMB));
    assert_eq!(date(&bulk, true), NOW);
}

#[test]
fn a_slow_solution_is_rated_hard() {
    let home = Home::new();
    let slow = "class Solution:
    def containsDuplicate(self, nums: List[int]) -> bool:
        seen, order = set(), []
        for value in nums:
            if value in seen:
                return True
            seen.add(value)
            order.insert(0, value)
        return False
";
    home.write("old/contains-duplicate.py", slow);
    assert!(home.ok(&["import", "old"]).contains("Passed, but slow"));
    let attempt = &home.records()[0];
    assert_eq!(
        json!([attempt["rating"], attempt["slow"]]),
        json!(["hard", true])
    );
}

/// Each stuck file marks its start in its temp folder. They make four batches, so a fifth starts only
/// after another has used up its time limit, long after the first problem is finished.
#[test]
fn ctrl_c_keeps_the_problems_that_were_finished() {
    let home = Home::new();
    home.write("old/0070-climbing-stairs.py", CLIMB);
    let stuck = "class Solution:
    def twoSum(self, nums: List[int], target: int) -> List[int]:
        open('started', 'w')
        while True: pass
";
    for number in 0..40 {
        home.write(&format!("old/{number}/two-sum.py"), stuck);
    }
    fs::create_dir(home.path("temp")).unwrap();
    let mut command = home.command(&["import", "old"]);
    let command = command
        .env("TMPDIR", home.path("temp"))
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut started = std::collections::HashSet::new();
    while started.len() < 5 && child.try_wait().unwrap().is_none() {
        let folders = fs::read_dir(home.path("temp")).unwrap().flatten();
        started.extend(
            folders
                .map(|it| it.path())
                .filter(|it| it.join("started").exists()),
        );
        sleep(Duration::from_millis(20));
    }
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let output = child.wait_with_output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains("1 problem recorded"), "{message}");
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(home.records()[0]["drill"], "climbing-stairs");
}

#[test]
fn a_record_may_name_its_drill_by_number() {
    let home = Home::new();
    let line = |drill: Value| {
        json!({"id": "a", "drill": drill, "finished_at": NOW, "outcome": "passed", "code": "x = 1"})
            .to_string()
    };
    let run = home.run(&["import", &home.write("a.jsonl", line(json!(1)))]);
    assert_eq!((run.code, &*run.stderr), (0, ""));
    assert_eq!(counts(&home.import(line(json!("1")))), [0, 1]);
    assert_eq!(home.records()[0]["drill"], "1");
    assert_eq!(home.json(&["log", "two-sum"])[0]["drill"], "two-sum");
    assert_eq!(home.json(&["stats", "two-sum"])["days_practised"], 1);
    assert!(
        home.ok(&["export", "--format", "csv"])
            .contains("a,two-sum,")
    );
    home.ok(&["report"]);
    let page = home.read("etude-report.html");
    assert!(page.contains("x = 1") && !page.contains("not scheduled"));
}
