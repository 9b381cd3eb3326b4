//! What a drill asks.

use chrono::NaiveDate;
use ratatui::text::Text;

use super::case::CaseWriter;
use super::list::state;
use super::page::{Page, padded, span};
use super::style::{ACCENT, FAINT, PLAIN};
use super::words::NOT_JUDGED;
use crate::catalogue::Drill;
use crate::drill::{Example, Kind, Manifest, Notation};
use crate::record::Rating;
use crate::schedule::Status;

/// It leads up to the link.
pub const UNJUDGED: &str = "etude has no drill for this problem, so it is not judged. Solve it at";

/// The title and the facts of a drill, its `problem_text`, and how the blocks that it needs stand.
pub fn statement(
    drill: &Drill,
    blocks: &[(&Drill, Status)],
    today: NaiveDate,
    width: usize,
) -> Text<'static> {
    let manifest = drill.manifest();
    let mut page = Page::new(width);
    page.title(&manifest.title);
    let par = format!("par {} min", manifest.par_minutes);
    page.wrapped(vec![span(format!("{} · {par}", facts(drill)), FAINT)]);
    if !manifest.also_called.is_empty() {
        page.item(
            span("Also called ", FAINT),
            &manifest.also_called.join(", "),
            FAINT,
        );
    }
    page.gap();
    match drill.unjudged_link() {
        Some(link) => write_link(&mut page, link),
        None => page.lines(problem_text(manifest, Notation::JSON, width)),
    }
    if !blocks.is_empty() {
        page.heading("Built from");
    }
    let column = blocks.iter().map(|(it, _)| it.id.len()).max().unwrap_or(0);
    for (block, status) in blocks {
        let id = span(format!("  {}  ", padded(&block.id, column)), PLAIN);
        page.whole([vec![id], state(status, today)].concat());
    }
    page.finish()
}

/// What stands for the statement of a problem that is not judged.
pub fn write_link(page: &mut Page, link: &str) {
    page.prose(UNJUDGED);
    page.gap();
    page.whole(span(format!("  {link}"), ACCENT));
    page.gap();
}

/// What each rating means, after the key or the word that gives it.
pub fn write_ratings(page: &mut Page, marker: impl Fn(Rating) -> String) {
    for rating in Rating::ALL {
        let meaning = match rating {
            Rating::Again => "You did not solve it, or read a solution.",
            Rating::Hard => "You solved it slowly, with a hint, or after several tries.",
            Rating::Good => "You solved it on your own.",
            Rating::Easy => "You solved it at once.",
        };
        page.item(
            span(format!("  {}  ", marker(rating)), ACCENT),
            meaning,
            PLAIN,
        );
    }
}

/// As in `search · LeetCode 864 · hard`.
pub fn facts(drill: &Drill) -> String {
    let manifest = drill.manifest();
    let facts = [
        Some(drill.topic.clone()),
        (manifest.kind == Kind::Block).then(|| "building block".to_owned()),
        manifest.leetcode.map(|number| format!("LeetCode {number}")),
        manifest.difficulty.map(|tier| tier.name().to_owned()),
        (!drill.is_judged()).then(|| NOT_JUDGED.to_owned()),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// The statement's text, the examples and the limits.
pub fn problem_text(manifest: &Manifest, notation: Notation, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    page.prose(&manifest.statement);
    for (index, example) in manifest.examples.iter().enumerate() {
        page.heading(&format!("Example {}", index + 1));
        write_example(&mut page, manifest, example, notation);
    }
    if !manifest.limits().is_empty() {
        page.heading("Limits");
    }
    for limit in manifest.limits() {
        page.item(span("  • ", FAINT), limit, PLAIN);
    }
    page.finish()
}

pub fn write_example(page: &mut Page, manifest: &Manifest, example: &Example, notation: Notation) {
    let mut writer = CaseWriter::new(page, manifest, notation);
    writer.example(&example.args.value(), &example.answer.value());
    if let Some(why) = &example.why {
        writer.note("why", why);
    }
}
