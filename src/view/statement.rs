//! What a drill asks.

use ratatui::text::Text;

use super::case::CaseWriter;
use super::page::{Page, span};
use super::style::{FAINT, PLAIN};
use crate::catalogue::Drill;
use crate::drill::{Kind, Manifest};

/// The title and the facts of a drill, and then its `problem_text`.
pub fn statement(drill: &Drill, width: usize) -> Text<'static> {
    let manifest = drill.manifest();
    let mut page = Page::new(width);
    page.title(&manifest.title);
    let par = format!("par {} min", manifest.par_minutes);
    page.wrapped(vec![span(format!("{} · {par}", facts(drill)), FAINT)]);
    page.gap();
    page.lines(problem_text(manifest, width));
    page.finish()
}

/// As in `search · LeetCode 864 · hard`.
pub fn facts(drill: &Drill) -> String {
    let manifest = drill.manifest();
    let facts = [
        Some(drill.topic.clone()),
        (manifest.kind == Kind::Block).then(|| "building block".to_owned()),
        manifest.leetcode.map(|number| format!("LeetCode {number}")),
        manifest
            .difficulty
            .map(|level| format!("{level:?}").to_lowercase()),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// The statement's text, the examples and the limits.
pub fn problem_text(manifest: &Manifest, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    page.prose(&manifest.statement);
    for (index, example) in manifest.examples.iter().enumerate() {
        page.heading(&format!("Example {}", index + 1));
        let mut writer = CaseWriter::new(&mut page, manifest);
        writer.example(&example.args.value(), &example.answer.value());
        if let Some(why) = &example.why {
            writer.note("why", why);
        }
    }
    if !manifest.limits().is_empty() {
        page.heading("Limits");
    }
    for limit in manifest.limits() {
        page.item(span("  • ", FAINT), limit, PLAIN);
    }
    page.finish()
}
