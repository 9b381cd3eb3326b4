//! No output holds a character that could control a terminal or disguise text.

use serde_json::{Value, json};

use crate::support::{Home, Run};
use crate::terminal::{self, Terminal, eventually};

/// DEL, the 8-bit form of `ESC [`, a right-to-left override, a left-to-right isolate, a zero-width
/// space and an invisible tag.
const HIDDEN: &str = "\x7f\u{9b}\u{202e}\u{2066}\u{200b}\u{e0041}";
const READABLE: &str = "é日本שלום👩\u{200d}💻";
const PRINTS_AND_RAISES: &str = "def echo(s):\n    print(s)\n    raise ValueError(s)\n";

fn mixed() -> String {
    format!("a{HIDDEN}b{READABLE}")
}

/// The output must quote the text, so that a command which leaves it out does not pass by chance.
#[track_caller]
fn assert_spelled_out(output: &str) {
    assert!(!output.contains(|it| HIDDEN.contains(it)), "{output:?}");
    assert!(
        output.contains("202e") && output.contains("é日本שלום👩"),
        "{output:?}"
    );
}

#[track_caller]
fn assert_safe(home: &Home, args: &[&str]) -> Run {
    let run = home.run(args);
    assert_spelled_out(&format!("{}{}", run.stdout, run.stderr));
    run
}

#[test]
fn the_history_is_printed_safely_and_exported_exactly() {
    let (home, text) = (Home::new(), mixed());
    let attempt = |id: &str, drill: &str, code: &str| {
        let record = json!({
            "id": id, "drill": drill, "finished_at": "2026-03-01T09:00:00Z", "outcome": "passed",
            "code": code, "language": text, "mistakes": [text],
        });
        format!("{record}\n")
    };
    let records = [
        attempt("a", "grid-bfs", "old"),
        attempt("b", "grid-bfs", &text),
        attempt("c", &text, &text),
    ];
    assert_safe(
        &home,
        &["import", &home.write("in.jsonl", records.concat())],
    );
    for line in "log,log --show b,log --diff a b,export --format csv,log --json,export --json,\
        log --show b --json,log --diff a b --json"
        .split(',')
    {
        assert_safe(&home, &Vec::from_iter(line.split(' ')));
    }
    home.ok(&["report"]);
    assert_spelled_out(&home.read("etude-report.html"));

    let export = assert_safe(&home, &["export"]).stdout;
    let second: Value = serde_json::from_str(export.lines().nth(1).unwrap()).unwrap();
    assert_eq!(second["code"], text);
    assert_eq!(home.import(export), json!({"added": 0, "skipped": 3}));
}

#[test]
fn arguments_and_file_names_are_quoted_safely() {
    let (home, text) = (Home::new(), mixed());
    let (flag, page) = (format!("--{text}"), format!("{text}.html"));
    for args in [
        &[&*text][..],
        &["list", &flag],
        &["show", &flag],
        &["log", "--limit", &text],
        &["export", "--format", &text],
        &["show", &text],
        &["config", &text],
        &["plan", "--date", &text],
        &["import", &text],
        &["judge", "grid-bfs", &text],
        &["solve", "grid-bfs", &text],
        &["report", "--output", &page],
        &["report", "--output", &page, "--json"],
        &["config", "editor", &text],
        &["config"],
        &["config", "--json"],
    ] {
        assert_safe(&home, args);
    }
    assert_eq!(home.json(&["config", "editor"]), text);
}

/// A home with the drill `echo`, which has the text in its title, statement, hints and solution.
fn home_with_echo() -> Home {
    let (home, text) = (Home::new(), mixed());
    let quoted = text.replace('\x7f', "\\u007f");
    let manifest = format!(
        r#"title = "{quoted}"
kind = "problem"
par_minutes = 5
signature = "echo(s: string) -> string"
statement = "{quoted}"
lesson = "{quoted}"
hints = ["{quoted}", "second"]

[[examples]]
args = '"{quoted}"'
answer = '"{quoted}"'
"#
    );
    home.write("drills/echo/drill.toml", manifest);
    home.write(
        "drills/echo/solution.py",
        format!("def echo(s):\n    return s  # {text}\n"),
    );
    home.write("config.toml", "language = 'python'");
    home
}

#[test]
fn an_own_drill_and_what_code_prints_are_shown_safely() {
    let (home, text) = (home_with_echo(), mixed());
    let wrong = home.write("wrong.py", PRINTS_AND_RAISES);
    for args in [
        &["show", "echo"][..],
        &["solution", "echo"],
        &["solve", "echo", &json!(text).to_string()],
        &["judge", "echo", &wrong],
        &["learn", "echo"],
        &["start", "echo"],
    ] {
        assert_safe(&home, args);
    }
    for args in [
        &["show", "echo"][..],
        &["list"],
        &["judge", "echo", &wrong],
        &["hint"],
    ] {
        assert_safe(&home, &[args, &["--json"]].concat());
    }
    home.ok(&["report"]);
    assert_spelled_out(&home.read("etude-report.html"));
}

#[test]
fn the_full_screen_programs_send_the_terminal_none_of_them() {
    if !terminal::is_available() {
        return;
    }
    let home = home_with_echo();
    let path = home.json(&["start", "echo"])["path"].clone();
    // etude starts only after a key, so that the recording misses nothing.
    let terminal = Terminal::run(
        &home,
        "read key; etude && etude giveup && etude new mock && cp drills/echo/* drills/mock && \
         rm drills/mock/cases.py && etude interview --topic own",
    );
    terminal.resize(160, 50).record_to("sent").keys(&["Enter"]);
    terminal.wait_for("g give up");
    terminal.keys(&["h"]).wait_for("Hint 1/2");
    home.write(path.as_str().unwrap(), PRINTS_AND_RAISES);
    terminal.wait_for("ValueError");
    terminal.keys(&["l", "y"]).wait_for("return s");
    terminal.keys(&["d"]).wait_for("Monday");
    terminal.keys(&["b"]).wait_for("All drills");
    terminal.keys(&["q"]).wait_for("s submit");
    terminal.keys(&["q", "y"]).wait_for_exit();
    assert!(eventually(|| home.read("sent").contains("finished")));

    let sent = home.read("sent");
    assert!(!sent.contains(|it| HIDDEN.contains(it)), "{sent:?}");
    assert!(sent.contains("\\u{9b}\\u{202e}"), "{sent:?}");
}
