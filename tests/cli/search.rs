//! The references of the core search problems, against answers that were worked out apart from them.

use serde::Deserialize;
use serde_json::Value;

use crate::support::Home;

#[derive(Deserialize)]
struct Checked {
    drill: String,
    args: Vec<Value>,
    expected: Value,
    why: String,
}

#[test]
fn solve_gives_the_checked_answers() {
    let cases: Vec<Checked> =
        serde_json::from_str(include_str!("../fixtures/search.json")).unwrap();
    assert!(!cases.is_empty());
    let home = Home::new();
    for case in cases {
        let args: Vec<String> = case.args.iter().map(Value::to_string).collect();
        let mut command = vec!["solve", &case.drill];
        command.extend(args.iter().map(String::as_str));
        let answer: Value = serde_json::from_str(&home.ok(&command)).unwrap();
        assert_eq!(answer, case.expected, "{}: {}", case.drill, case.why);
    }
}

#[test]
fn solve_names_the_guarantee_that_an_input_breaks() {
    let refusals: [(&[&str], &str); 12] = [
        (&["864", r#"["@bB"]"#], "first letters"),
        (&["752", r#"["0001"]"#, r#""0001""#], "not a dead end"),
        (&["752", r#"["001"]"#, r#""0002""#], "target.length == 4"),
        (&["909", "[[2,-1],[-1,-1]]"], "first and last squares"),
        (&["317", "[[0,2]]"], "there is a building"),
        (&["3552", r##"["#."]"##], "top-left"),
        (&["200", r#"[["1"],[]]"#], "rows of different lengths"),
        (&["994", "[[3]]"], "0 <= grid[i][j] <= 2"),
        (&["847", "[[1],[]]"], "both ends"),
        (&["847", "[[],[]]"], "connected"),
        (
            &["127", r#""a""#, r#""b""#, r#"["b","b"]"#],
            "no duplicates",
        ),
        (&["841", "[[],[]]"], "keys in all"),
    ];
    let home = Home::new();
    for (args, rule) in refusals {
        home.refuses(&[&["solve"], args].concat(), &[rule]);
    }
}
