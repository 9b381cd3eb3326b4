//! What the import of a folder found, with the news first and the long lists cut.

use std::collections::{BTreeMap, BTreeSet};

use ratatui::style::Style;
use ratatui::text::{Span, Text};

use super::page::{Page, span};
use super::style::{BAD, FAINT, GOOD, NOTICE, PLAIN, STRONG};
use crate::catalogue::{Catalogue, Drill};
use crate::drill::Notation;
use crate::import::{FileReport, FolderReport, Recorded, Status};
use crate::judge::Verdict;
use crate::text::count;

const MOST_WRONG: usize = 10;
const MOST_LINES: usize = 5;
const MOST_NAMES: usize = 12;

pub fn import_report(report: &FolderReport, catalogue: &Catalogue, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    if report.files.is_empty() {
        page.prose("There is no code in this folder; name the one that holds your solutions.");
        return page.finish();
    }
    passed(&mut page, report);
    wrong(&mut page, report, catalogue);
    not_graded(&mut page, report);
    not_matched(&mut page, report);
    page.gap();
    page.prose(&conclusion(report));
    page.finish()
}

fn passed(page: &mut Page, report: &FolderReport) {
    let (slow, fast): (Vec<_>, Vec<_>) = report.problems.iter().partition(|it| it.slow);
    let (against_a_rule, fast): (Vec<_>, Vec<_>) =
        fast.into_iter().partition(|it| it.broken_rule.is_some());
    if !fast.is_empty() {
        heading(page, "✓ Passed", GOOD, &count(fast.len(), "problem"));
        names(page, fast.iter().map(|it| &*it.drill).collect());
    }
    for (title, problems) in [
        ("✓ Passed, but slow", slow),
        ("✓ Passed, but it breaks a rule", against_a_rule),
    ] {
        if !problems.is_empty() {
            heading(page, title, NOTICE, &count(problems.len(), "problem"));
            for problem in problems.iter().take(MOST_WRONG) {
                page.line(file_line(&problem.drill, &problem.path));
            }
            more(page, problems.len(), MOST_WRONG);
        }
    }
}

/// One file for each problem. A failed submission on the way to a pass is no news.
fn wrong(page: &mut Page, report: &FolderReport, catalogue: &Catalogue) {
    let has_passed = |id: &str| report.problems.iter().any(|it| it.drill == id);
    let mut by_drill = BTreeMap::new();
    for file in with_status(report, Status::Wrong) {
        let Some(drill) = file.drill.as_deref().and_then(|id| catalogue.get(id)) else {
            continue;
        };
        if !(has_passed(&drill.id) && file.is_unmarked_submission) {
            let latest = by_drill.entry(&drill.id).or_insert((drill, file));
            if file.path.len() >= latest.1.path.len() {
                latest.1 = file;
            }
        }
    }
    if by_drill.is_empty() {
        return;
    }
    heading(page, "✗ Wrong", BAD, &count(by_drill.len(), "problem"));
    for (drill, file) in by_drill.values().take(MOST_WRONG) {
        page.line(file_line(&drill.id, &file.path));
        failing_case(page, drill, file);
    }
    more(page, by_drill.len(), MOST_WRONG);
}

fn failing_case(page: &mut Page, drill: &Drill, file: &FileReport) {
    let Some(failure) = &file.failure else {
        return;
    };
    let room = page.width();
    let inline = |value: &_, room| Notation::JSON.write_cut(value, room);
    let names = drill.manifest().signature.argument_names().into_iter();
    let args = names.zip(failure.args.items());
    let args = args.map(|(name, value)| format!("{name} = {}", inline(&value, room)));
    page.line(span(
        format!("    {}", Vec::from_iter(args).join(", ")),
        PLAIN,
    ));
    let expected = inline(&failure.expected.value(), room / 3);
    let result = match (&failure.got, file.verdict) {
        (Some(got), _) => format!("got {}", inline(&got.value(), room / 3)),
        (_, Some(Verdict::TimeLimit | Verdict::OutputLimit)) => "ran out of time".to_owned(),
        (_, Some(Verdict::MemoryLimit)) => "ran out of memory".to_owned(),
        _ => gist(&file.message).to_owned(),
    };
    page.line(vec![
        span(format!("    expected {expected}, "), PLAIN),
        span(result, BAD),
    ]);
    if file.verdict == Some(Verdict::WrongAnswer) && failure.got.is_some() {
        page.item(Span::raw("    "), &file.message, FAINT);
    }
}

/// Files with one reason share an entry, as when a language is not installed.
fn not_graded(page: &mut Page, report: &FolderReport) {
    let graded = report.files.iter();
    let graded = graded.filter(|it| matches!(it.status, Status::Passed | Status::Slow));
    let passed = BTreeSet::from_iter(graded.map(|it| &it.drill));
    let files = with_status(report, Status::NotGraded).filter(|it| !passed.contains(&it.drill));
    let files = Vec::from_iter(files.chain(with_status(report, Status::Unreadable)));
    let mut by_reason = BTreeMap::<_, Vec<_>>::new();
    for file in &files {
        by_reason.entry(gist(&file.message)).or_default().push(file);
    }
    if files.is_empty() {
        return;
    }
    let note = format!("{}, which may be right", count(files.len(), "file"));
    heading(page, "Could not be graded", STRONG, &note);
    let mut reasons = Vec::from_iter(by_reason);
    reasons.sort_by_key(|(_, files)| std::cmp::Reverse(files.len()));
    for (reason, files) in reasons.iter().take(MOST_LINES) {
        let others = match files.len() - 1 {
            0 => String::new(),
            others => format!(" and {others} more"),
        };
        page.line(span(format!("  {}{others}", files[0].path), PLAIN));
        page.item(Span::raw("    "), &format!("{reason:.200}"), FAINT);
    }
    let shown = reasons.iter().take(MOST_LINES).map(|it| it.1.len());
    more(page, files.len(), shown.sum());
}

fn not_matched(page: &mut Page, report: &FolderReport) {
    let no_drill = with_status(report, Status::NoDrill).filter_map(|it| it.problem.as_deref());
    let no_drill = BTreeSet::from_iter(no_drill);
    if !no_drill.is_empty() {
        let problems = count(no_drill.len(), "problem");
        heading(page, "No drill yet", STRONG, &problems);
        names(page, no_drill.into_iter().collect());
    }
    let unmatched = Vec::from_iter(with_status(report, Status::Unmatched));
    if !unmatched.is_empty() {
        heading(page, "Not matched", STRONG, &count(unmatched.len(), "file"));
        for file in unmatched.iter().take(MOST_LINES) {
            page.line(span(format!("  {}", file.path), PLAIN));
        }
        more(page, unmatched.len(), MOST_LINES);
    }
    let kinds = [
        (Status::Superseded, "older submission"),
        (Status::Rejected, "rejected submission"),
        (Status::Stub, "untouched stub"),
    ];
    let counts = kinds.map(|(status, noun)| (with_status(report, status).count(), noun));
    let left_out = counts.into_iter().filter(|&(number, _)| number > 0);
    let left_out = Vec::from_iter(left_out.map(|(number, noun)| count(number, noun)));
    if !left_out.is_empty() {
        heading(page, "Not run", STRONG, &left_out.join(", "));
    }
}

fn conclusion(report: &FolderReport) -> String {
    let number = |recorded| {
        let problems = report.problems.iter();
        problems.filter(|it| it.recorded == recorded).count()
    };
    let new = count(number(Recorded::New), "problem");
    let mut sentences = vec![match report.added {
        _ if report.dry_run => {
            format!("Nothing was recorded. Without `--dry-run`, {new} would be.")
        }
        0 => "Nothing was recorded.".to_owned(),
        _ => format!("Recorded {new} as solved before; `etude undo` takes the import back."),
    }];
    if let before @ 1.. = number(Recorded::Before) {
        sentences.push(format!("{before} had been imported already."));
    }
    if let undone @ 1.. = number(Recorded::Undone) {
        sentences.push(format!(
            "{undone} had been imported and then undone; `etude redo` brings that import back."
        ));
    }
    sentences.join(" ") + "\nWith `--json`, the import lists every file and its reason."
}

fn with_status(report: &FolderReport, status: Status) -> impl Iterator<Item = &FileReport> {
    report.files.iter().filter(move |it| it.status == status)
}

/// The line of a compiler's output or of a traceback that names the error.
fn gist(message: &str) -> &str {
    let lines = message.lines().filter(|line| !line.starts_with(' '));
    let names_it = |line: &&str| {
        ["error", "Error", "Exception"]
            .iter()
            .any(|it| line.contains(it))
    };
    let gist = lines
        .clone()
        .find(names_it)
        .or_else(|| lines.clone().next());
    let gist = gist.unwrap_or_default();
    gist.split_once(": error: ").map_or(gist, |(_, what)| what)
}

fn heading(page: &mut Page, title: &str, style: Style, note: &str) {
    page.gap();
    page.wrapped(vec![
        span(title, style.bold()),
        span(format!("  {note}"), FAINT),
    ]);
}

fn file_line(drill: &str, path: &str) -> Vec<Span<'static>> {
    vec![
        span(format!("  {drill}"), PLAIN),
        span(format!("  {path}"), FAINT),
    ]
}

fn names(page: &mut Page, names: Vec<&str>) {
    let mut text = names[..names.len().min(MOST_NAMES)].join(", ");
    if names.len() > MOST_NAMES {
        text += &format!(" and {} more", names.len() - MOST_NAMES);
    }
    page.item(Span::raw("  "), &text, PLAIN);
}

fn more(page: &mut Page, total: usize, shown: usize) {
    if total > shown {
        page.line(span(format!("  and {} more", total - shown), FAINT));
    }
}
