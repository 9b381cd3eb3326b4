use std::fs;

use serde_json::json;

use crate::support::{Home, Run, attempt_line, attempt_lines};

const SHORT: &str =
    r#"{"id":"a","drill":"d","finished_at":"2026-01-05T08:00:00Z","outcome":"passed"}"#;
const RELEASED: &str = include_str!("../fixtures/release-0.1/export.jsonl");

fn short_with(fields: &str) -> String {
    SHORT.replace('}', &format!(",{fields}}}"))
}

#[test]
fn the_first_release_still_imports_and_opens() {
    let (imported, opened) = (Home::new(), Home::new());
    imported.import(RELEASED);
    opened.write(
        "etude.db",
        include_bytes!("../fixtures/release-0.1/etude.db"),
    );
    assert_eq!(imported.ok(&["export"]), RELEASED);
    assert_eq!(opened.ok(&["export"]), RELEASED);
    let table = ["export", "--format", "csv"];
    assert_eq!(opened.ok(&table), imported.ok(&table));

    let resumed = opened.json(&["next"]);
    let code = fs::read_to_string(resumed["path"].as_str().unwrap()).unwrap();
    assert_eq!(
        (&*code, &opened.json(&["hint"])["number"]),
        ("# half done\n", &json!(2))
    );
}

#[test]
fn the_order_of_lines_makes_no_difference() {
    let home = Home::new();
    home.import(RELEASED.lines().rev().collect::<Vec<_>>().join("\n"));
    assert_eq!(home.ok(&["export"]), RELEASED);
}

#[test]
fn what_a_later_release_wrote_is_exported_again() {
    let home = Home::new();
    let records = [
        json!({"id": "b", "type": "medal", "for": [1.5, null, {"x": 1}]}),
        json!({"id": "c", "type": "undo", "at": "2026-01-06T08:00:00+01:00", "attempt": "z", "why": "oops"}),
    ];
    home.import(format!(
        "{}\n{}\n{}",
        records[0],
        records[1],
        short_with(r#""mood":{"a":[]}"#)
    ));
    let exported = home.records();
    assert_eq!([&exported[0], &exported[2]], records.each_ref());
    assert_eq!(exported[1]["mood"], json!({"a": []}));
}

#[test]
fn another_spelling_is_the_same_record_and_other_content_is_not() {
    let home = Home::new();
    home.import(SHORT);
    for line in [
        SHORT.replace('Z', "+0000"),
        short_with(r#""hints":0.0,"mistakes":[],"rating":null,"slow":false,"type":"attempt""#),
        r#"{ "outcome": "passed", "finished_at": "2026-01-05 08:00:00.000+00:00", "drill": "\u0064", "id": "a" }"#.into(),
    ] {
        assert_eq!(home.import(line), json!({"added": 0, "skipped": 1}));
    }
    for fields in [r#""hints":1"#, r#""mood":1"#] {
        let file = home.write("other.jsonl", short_with(fields));
        home.refuses(&["import", &file], &["line 1", "id \"a\""]);
    }
}

#[test]
fn files_are_taken_as_people_save_them() {
    let text = attempt_lines("a", 3);
    let windows = format!("\u{feff}\r\n{}  \r\n", text.replace('\n', "\r\n"));
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let plain = Home::new();
    plain.import(&text);
    let saved: [Vec<u8>; 5] = [
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        text.chars().map(|letter| letter as u8).collect(),
        text.trim_end().replace('\n', "\r").into(),
        windows.into(),
    ];
    for bytes in saved {
        let home = Home::new();
        home.import(bytes);
        assert_eq!(home.records(), plain.records());
    }
    let unmarked = plain.write("unmarked.jsonl", utf16(&text, u16::to_le_bytes));
    plain.refuses(&["import", &unmarked], &["line 1", "save it as UTF-8"]);
}

#[test]
fn a_bad_line_is_refused_by_its_number_and_nothing_is_imported() {
    let home = Home::new();
    for (line, says) in [
        ("id,drill".to_owned(), "not JSON"),
        ("[]".to_owned(), "JSON object"),
        (SHORT[..30].to_owned(), "middle of a record"),
        (SHORT.replace("\"drill\"", "\"drll\""), "`drill` is missing"),
        (SHORT.replace("passed", "won"), "passed or gave_up"),
        (SHORT.replace('Z', ""), "`finished_at` must be"),
        (SHORT.replace("\"a\"", "\"\""), "`id` must be"),
        (short_with(r#""seconds":-1"#), "`seconds` must be"),
        (short_with(r#""hints":1e99"#), "`hints` must be"),
        (
            short_with(r#""type":"rate","at":"2026-01-05T08:00:00Z""#),
            "`attempt` is missing",
        ),
        (r#"{"a":"#.repeat(100_000), "nests too deeply"),
        (
            short_with(&format!("\"code\":\"{}\"", "x".repeat(4 << 20))),
            "4 MiB",
        ),
    ] {
        let file = home.write(
            "bad.jsonl",
            format!("{}\r\n{line}\n", attempt_line("ok", 0)),
        );
        home.refuses(&["import", &file], &["line 3", says]);
    }
    home.refuses(&["import", "/dev/zero"], &["line 1", "4 MiB"]);
    home.refuses(&["import", "absent.jsonl"], &["absent.jsonl"]);
    assert_eq!(home.ok(&["export"]), "");
}

#[test]
fn a_cell_never_becomes_a_formula() {
    let home = Home::new();
    let attempt = json!({
        "id": "=1+1", "drill": "@d", "language": "\tgo", "finished_at": "2026-01-05T08:00:00Z",
        "outcome": "gave_up", "mistakes": ["-m"], "code": " +a,\"b\"\n\u{1b}c",
    });
    home.import(attempt.to_string());
    let table = home.ok(&["export", "--format", "csv"]);
    let mut reader = csv::Reader::from_reader(table.as_bytes());
    let row = reader.records().next().unwrap().unwrap();
    assert_eq!(
        [0, 1, 2, 8, 9, 14].map(|column| &row[column]),
        [
            "'=1+1",
            "'@d",
            "'\tgo",
            "again",
            "'-m",
            "' +a,\"b\"\n\\u{1b}c"
        ]
    );
}

#[test]
fn an_export_into_a_closed_pipe_ends_quietly() {
    let home = Home::new();
    home.import(attempt_lines("a", 500));
    for format in ["jsonl", "csv"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Run::of(home.command(&["export", "--format", format]).stdout(writer));
        assert_eq!((run.code, &*run.stderr), (0, ""));
    }
}

#[test]
fn reading_an_empty_home_creates_nothing() {
    let home = Home::new();
    assert!(home.records().is_empty());
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 0);
}

#[test]
fn attempts_at_a_drill_that_is_not_here_are_pointed_out() {
    let home = Home::new();
    let known = home.write("known.jsonl", attempt_line("a", 0));
    assert_eq!(home.run(&["import", &known]).stderr, "");
    let other = attempt_line("b", 0).replace("grid-bfs", "elsewhere");
    let run = home.run(&["import", &home.write("other.jsonl", other)]);
    assert!(
        run.code == 0 && run.stderr.contains("attempts at elsewhere are kept"),
        "{run:?}"
    );
    let sheet = home.write("sheet.csv", home.ok(&["export", "--format", "csv"]));
    home.refuses(&["import", &sheet], &["line 1", "CSV"]);
}
