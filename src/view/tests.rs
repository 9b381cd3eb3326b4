use std::path::Path;

use proptest::prelude::*;
use ratatui::text::Text;
use serde_json::{Value, json};

use super::code::{code, mistake_diff};
use super::{VerdictView, ansi, statement};
use crate::catalogue::{Catalogue, Drill};
use crate::drill::{Json, Notation};
use crate::fuzz::seeded;
use crate::judge::{Failure, GradeReport, Verdict};

const KEYS: &str = "shortest-path-to-get-all-keys";

/// The built-in drills, and one of every kind of signature.
fn catalogue() -> Catalogue {
    Catalogue::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/conformance"))
}

fn wrong(args: Value, expected: Value, got: Value) -> GradeReport {
    GradeReport {
        verdict: Verdict::WrongAnswer,
        passed: 3,
        failure: Some(Failure {
            args: Json::of(&args),
            expected: Json::of(&expected),
            got: Some(Json::of(&got)),
            output: String::new(),
            name: None,
            hidden: false,
        }),
        ..GradeReport::compile_error(String::new(), 10)
    }
}

fn verdict(drill: &Drill, report: &GradeReport, command: &str, width: usize) -> Text<'static> {
    let view = VerdictView {
        drill,
        notation: Notation::JSON,
        command,
        width,
    };
    view.verdict(report)
}

fn plain(text: &Text) -> String {
    anstream::adapter::strip_str(&ansi(text)).to_string()
}

fn assert_fits(text: &Text, width: usize, drill: &Drill) {
    for line in &text.lines {
        assert!(line.width() <= width, "{}: {line}", drill.id);
        assert!(!line.to_string().contains(char::is_control), "{line:?}");
    }
}

#[test]
fn every_kind_of_value_is_drawn() {
    let long: Vec<i32> = (0..5000).collect();
    let mut swapped = long.clone();
    swapped.swap(2500, 2501);
    let text = "abcdefghij".repeat(30);
    let cases = [
        (
            "trees",
            json!([[3, 9, 20, null, null, 15, -7]]),
            json!([3, 20, 9, -7, 15]),
            json!([3, null, 9, null, 15]),
        ),
        (
            "cycle",
            json!([[3, 20, 0, -4], 1]),
            json!(true),
            json!(false),
        ),
        (
            "linked-lists",
            json!([[1], [[2, 3], []]]),
            json!([1, 2, 3]),
            json!([]),
        ),
        (
            "graph-copy",
            json!([[[2, 3], [1], [1]]]),
            json!([[2, 3], [1], [1]]),
            json!([[]]),
        ),
        (
            "in-place-grid",
            json!([1, [[0, 9], [-2, 3]]]),
            json!([[1, 10], [-1, 4]]),
            json!([[1, 10], [-2, 4]]),
        ),
        (
            "in-place-and-result",
            json!([[1], [2]]),
            json!([1, [2], [1]]),
            json!([1, [2], [2]]),
        ),
        ("in-place-list", json!([long]), json!(long), json!(swapped)),
        (
            "any-order",
            json!([["a", "bb", "cc", "dddddddddddddddddddddddd"]]),
            json!([["a"], ["bb", "cc"], ["dddddddddddddddddddddddd"]]),
            json!([["dddddddddddddddddddddddd"], ["cc", "bb"], []]),
        ),
        (
            "characters",
            json!(["a", 0]),
            json!(text),
            json!(text.replacen("hija", "hiJa", 1)),
        ),
        (
            "class",
            json!([
                ["RunningLog", "addAll", "findMean", "lastValues", "findMean"],
                [["a", 1], [[2, 3]], [], [2], []]
            ]),
            json!([null, null, 2.0, [2, 3], 2.0]),
            json!([null, null, 2.000001, [3], 0.0]),
        ),
    ];
    let catalogue = catalogue();
    let draw = |(id, args, expected, got)| {
        let report = wrong(args, expected, got);
        plain(&verdict(
            catalogue.get(id).unwrap(),
            &report,
            "etude check",
            80,
        ))
    };
    insta::assert_snapshot!(cases.map(draw).join("\n"));
}

#[test]
fn a_mistake_is_named_and_prints_stay_text() {
    let catalogue = catalogue();
    let drill = catalogue.get(KEYS).unwrap();
    let mut report = wrong(json!([["a@Ab", "B###"]]), json!(4), json!(-1));
    report.mistake = Some("visited-ignores-keys".to_owned());
    report.failure.as_mut().unwrap().output = "\x1b[2J\x07\u{202e}a\tb\rc\n".repeat(40);
    let shown = plain(&verdict(drill, &report, "etude check", 80));
    let mistake = drill.manifest().mistake("visited-ignores-keys").unwrap();
    let diff = plain(&mistake_diff(drill, mistake, 80));
    insta::assert_snapshot!([shown, diff].join("\n"));
}

#[test]
fn a_mistake_is_shown_in_the_language_of_its_file() {
    let catalogue = Catalogue::load(std::path::Path::new("/no/own/drills"));
    let drill = catalogue.get("unique-paths").unwrap();
    let mistake = drill.manifest().mistake("product-overflows").unwrap();
    let diff = plain(&mistake_diff(drill, mistake, 80));
    assert!(diff.contains("in the Java model solution"), "{diff}");
    assert!(!diff.contains("says ="), "{diff}");
}

#[test]
fn a_statement_shows_examples_and_limits() {
    insta::assert_snapshot!(plain(&statement(
        catalogue().get(KEYS).unwrap(),
        &[],
        Default::default(),
        80
    )));
}

#[test]
fn every_statement_fits_any_width() {
    for drill in catalogue().drills() {
        for width in [20, 37, 80] {
            assert_fits(
                &statement(drill, &[], Default::default(), width),
                width,
                drill,
            );
            let lesson = super::lesson::lesson_text(drill, Some(&crate::lang::Python), width);
            assert_fits(&lesson, width, drill);
        }
    }
}

#[test]
fn highlighting_colours_code_and_changes_none_of_it() {
    let catalogue = catalogue();
    let drill = catalogue.get(KEYS).unwrap();
    for language in drill.solution_languages() {
        let source = drill.solution(language).unwrap();
        let shown = code(source, language, 500);
        assert_eq!(plain(&shown), source.replace('\t', "    "));
        assert!(ansi(&shown).contains("\x1b[35mreturn\x1b[0m"));
        assert_fits(&code(source, language, 30), 30, drill);
    }
}

fn any_value() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        (-200..200).prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        "(?s).{0,30}".prop_map(Value::from),
    ];
    leaf.prop_recursive(3, 60, 12, |item| {
        prop::collection::vec(item, 0..12).prop_map(Value::from)
    })
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn whatever_the_code_returns_is_shown_safely(got in any_value(), said in "(?s).{0,200}", width in 20..100_usize) {
        for drill in catalogue().drills().iter().filter(|drill| !drill.is_built_in()) {
            let example = &drill.manifest().examples[0];
            let mut report = wrong(example.args.value(), example.answer.value(), got.clone());
            assert_fits(&verdict(drill, &report, "etude check", width), width, drill);
            report.message = said.clone();
            assert_fits(&verdict(drill, &report, "etude check", width), width, drill);
        }
    }
}
