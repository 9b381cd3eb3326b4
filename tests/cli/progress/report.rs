use std::process::Command;

use serde_json::{Value, json};

use super::{UNRULY, assert_has, attempt, february, home_with};
use crate::support::{Home, Run};
use crate::toolchain::skip;

/// What `probe.html` saw of the report.
fn seen_by_chromium(home: &Home, dark: bool) -> Value {
    let probe = home.write("probe.html", include_str!("probe.html"));
    let profile = home.path(&format!("profile-{dark}"));
    let run = Run::of(
        Command::new("chromium")
            .args([
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
            ])
            .args([
                "--disable-background-networking",
                "--disable-component-update",
            ])
            .args([
                "--disable-sync",
                "--allow-file-access-from-files",
                "--dump-dom",
            ])
            .args(
                rustix::process::geteuid()
                    .is_root()
                    .then_some("--no-sandbox"),
            )
            .arg(format!(
                "--blink-settings=preferredColorScheme={}",
                u8::from(!dark)
            ))
            .arg(format!("--user-data-dir={}", profile.display()))
            .arg(format!("file://{probe}")),
    );
    let output = run.stdout.split("<output>").nth(1).unwrap_or_default();
    let json = output.split("</output>").next().unwrap();
    serde_json::from_str(json).unwrap_or_else(|_| panic!("{run:#?}"))
}

#[test]
fn a_browser_draws_it_on_a_phone_in_light_and_dark_and_code_stays_text() {
    if which::which("chromium").is_err() {
        return skip("chromium is not on PATH");
    }
    let code = format!("{UNRULY}{}", "long".repeat(100));
    let odd = json!({"code": code, "language": UNRULY, "mistakes": [UNRULY, "long".repeat(100)]});
    let home = home_with(&[
        february(),
        attempt("a", "2026-03-01", odd.clone()),
        attempt("b", "2026-03-02", odd),
        attempt("c", "2026-03-02", json!({"drill": UNRULY})),
    ]);
    home.ok(&["report"]);
    for dark in [false, true] {
        let seen = seen_by_chromium(&home, dark);
        assert_eq!(seen["dark"], dark);
        for fault in ["active", "dead_links", "overflow"] {
            assert_eq!(seen[fault], 0, "{fault}");
        }
        let shown = code.replace('\x1b', "\\u{1b}");
        assert_eq!(seen["code"], json!([shown, shown, "day = 28\n"]));
        let charts = [
            "Attempts a day",
            "Pass rate",
            "Time against par",
            "Coming load",
            "Recall by topic",
            "Predicted against actual",
            "Weakest blocks",
            "Forgetting curve",
        ];
        assert_has(&seen["charts"].to_string(), &charts);
    }
}

#[test]
fn the_page_holds_a_bounded_part_of_the_code_and_says_so() {
    let long = |n: u32| {
        let fields =
            json!({"drill": format!("retired-{n}"), "code": format!("x{}", "é".repeat(10_000))});
        attempt(&format!("long{n}"), "2026-01-01", fields)
    };
    let home = home_with(&[february(), (0..200).map(long).collect()]);
    home.ok(&["report"]);
    let page = home.read("etude-report.html");
    assert!(page.len() < 5 << 19, "{} bytes", page.len());
    for piece in ["of your 228 attempts", "Cut short", "day = 28"] {
        assert!(page.contains(piece), "{piece}");
    }
}

#[test]
fn it_replaces_a_page_and_nothing_else() {
    let home = home_with(&[february()]);
    for _ in 0..2 {
        let written = home.json(&["report", "--output", "pages/progress"]);
        assert!(
            written["path"]
                .as_str()
                .unwrap()
                .ends_with("/pages/progress")
        );
    }
    assert!(home.read("pages/progress").starts_with("<!DOCTYPE html>"));
    for taken in ["etude.db", "pages"] {
        home.refuses(&["report", "--output", taken], &[taken, "another name"]);
    }
    home.refuses(
        &["report", "--output", "etude.db/page.html"],
        &["cannot write"],
    );
    assert_eq!(home.records().len(), 28);
}

#[test]
fn it_replaces_a_report_of_the_first_release_but_no_other_html() {
    let home = home_with(&[february()]);
    let released = include_str!("../../fixtures/release-0.1/report-start.html");
    home.write("etude-report.html", released);
    home.ok(&["report"]);
    assert!(home.read("etude-report.html").contains("day = 28"));

    let own = "<!DOCTYPE html><title>My notes</title><p>etude: your progress on Monday";
    for name in ["etude-report.html", "notes"] {
        home.write(name, own);
        home.refuses(&["report", "--output", name], &[name, "another name"]);
        assert_eq!(home.read(name), own);
    }
}
