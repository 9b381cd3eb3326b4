//! `verify`: it proves the built-in drills, and it can fail.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::Home;
use crate::toolchain::{children, installed, repository};

const ALL: [&str; 7] = ["python", "rust", "cpp", "java", "javascript", "go", "c"];

/// The other languages take many minutes, so `.ci/verify-drills` proves them.
#[test]
fn every_built_in_drill_is_sound() {
    if !installed("py") {
        return;
    }
    let run = Home::new().run(&["verify", "--quick", "--lang", "python"]);
    let faults: Vec<&str> = run
        .stdout
        .lines()
        .filter(|line| !line.starts_with("ok "))
        .collect();
    assert_eq!(run.code, 0, "{}\n{}", faults.join("\n"), run.stderr);
    let topics = children(&repository("drills"));
    let folders: usize = topics
        .iter()
        .filter(|path| path.is_dir())
        .map(|topic| children(topic).len())
        .sum();
    assert_eq!(
        faults,
        [format!("{folders} of {folders} drills are sound.")]
    );
}

#[test]
fn blocks_have_a_model_solution_in_every_language_and_problems_in_four() {
    for drill in Home::new().json(&["list"]).as_array().unwrap() {
        let has: BTreeSet<&str> = drill["solutions"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(Value::as_str)
            .collect();
        let wanted = if drill["kind"] == "block" {
            &ALL[..]
        } else {
            &ALL[..4]
        };
        assert!(
            wanted.iter().all(|language| has.contains(language)),
            "{drill}"
        );
    }
}

#[test]
fn each_kind_of_unsoundness_is_found() {
    let mistake = |edit: &str| {
        format!(
            "mistakes = [{{ id = 'm', says = '', block = 'rise', args = '[1]', variants = [[{edit}]] }}]\nlesson ="
        )
    };
    for (file, old, new, fault) in [
        (
            "cases.py",
            "sorted(set(run))",
            "sorted(run)".to_owned(),
            "the brute force says",
        ),
        (
            "cases.py",
            "(1, 50)",
            "(0, 50)".to_owned(),
            "made the illegal case",
        ),
        (
            "cases.py",
            "(1, 50)",
            "(1, 1)".to_owned(),
            "have the answer 1",
        ),
        (
            "cases.py",
            "(-1000, 1000)),)",
            "(-9, 9)) + [random.randint(0, 99)],)".to_owned(),
            "cannot shrink",
        ),
        (
            "cases.py",
            "range(100_000)",
            "range(100_001)".to_owned(),
            "is illegal",
        ),
        (
            "drill.toml",
            "requires = []",
            "requires = ['rise']".to_owned(),
            "lead back to it",
        ),
        (
            "drill.toml",
            "requires = []",
            "requires = ['nothing']".to_owned(),
            "no such block",
        ),
        (
            "drill.toml",
            "lesson =",
            mistake("['return best', 'return best + 0']"),
            "0 generated cases catch it",
        ),
        (
            "drill.toml",
            "lesson =",
            mistake("['rise', 'fall']"),
            "must occur once",
        ),
        (
            "drill.toml",
            "lesson =",
            "mistakes = [{ id = 'm', says = '', block = 'rise', args = '[2, 2]', \
             variants = [[['value > before', 'value >= before']]], \
             in_python = [['value > before', 'value < before']] }]\nlesson ="
                .to_owned(),
            "mistake m, in Python: it is not named",
        ),
        (
            "drill.toml",
            "lesson =",
            "mistakes = [\
             { id = 'm', says = '', block = 'rise', args = '[2, 2]', \
             variants = [[['value > before', 'value >= before']]] }, \
             { id = 'twin', says = '', block = 'rise', args = '[3, 3]', \
             variants = [[['value > before', 'before <= value']]] }]\nlesson ="
                .to_owned(),
            "mistake twin, variant 1: it is not named",
        ),
    ] {
        let home = Home::new();
        home.ok(&["new", "rise"]);
        let path = format!("drills/rise/{file}");
        home.write(&path, home.read(&path).replace(old, &new));
        let run = home.run(&["verify", "rise", "--lang", "python"]);
        assert!(
            run.code == 1 && run.stdout.contains(fault),
            "{new}: {run:#?}"
        );
    }
}
