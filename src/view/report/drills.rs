//! The map of blocks and problems, and each drill's curve and past code.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use maud::{Markup, PreEscaped, html};

use super::{HtmlReport, charts, prose};
use crate::catalogue::Drill;
use crate::drill::Kind;
use crate::record::Rating;
use crate::schedule::{NumberedAttempt, Status};
use crate::text::{count, printable};
use crate::view::attempt::rating_label;
use crate::view::progress::phrases::{percent, remarks, standing};
use crate::view::words::{NOT_JUDGED, claim_label, clock, unproven_label};

/// These keep the page small, however long the history.
const PER_DRILL: usize = 3;
const MOST_ATTEMPTS: usize = 1000;
const LONGEST_CODE: usize = 16 << 10;
const ALL_CODE: usize = 2 << 20;
/// The least recall of each colour on the map, with its class and its legend.
const LEVELS: [(f32, &str, &str); 4] = [
    (0.9, "fresh", "90% or more"),
    (0.8, "fading", "80-90%"),
    (0.7, "faded", "70-80%"),
    (0.0, "lost", "under 70%, or failed last time"),
];

pub struct PastCode<'a> {
    numbered: NumberedAttempt<'a>,
    code: Option<String>,
    is_cut: bool,
}

/// The attempts that the page has room for. Every drill's latest comes before any drill's second.
/// `code_of` gives the code of the attempt with an id, and is asked only for those that may fit.
pub fn past_code_for_report<'a>(
    log: &[NumberedAttempt<'a>],
    code_of: impl Fn(&str) -> Result<Option<String>>,
) -> Result<Vec<PastCode<'a>>> {
    let (mut seen, mut wanted) = (HashMap::new(), Vec::new());
    for numbered in log.iter().rev().filter(|numbered| !numbered.undone) {
        let rank: &mut usize = seen
            .entry(&numbered.rated_attempt.attempt.drill)
            .or_default();
        if *rank < PER_DRILL {
            wanted.push((*rank, *numbered));
            *rank += 1;
        }
    }
    wanted.sort_by_key(|&(rank, _)| rank);
    let (mut chosen, mut bytes) = (Vec::new(), 0);
    for (_, numbered) in wanted.into_iter().take(MOST_ATTEMPTS) {
        let whole = code_of(&numbered.rated_attempt.attempt.id)?;
        let is_cut = whole.as_ref().is_some_and(|code| code.len() > LONGEST_CODE);
        let code = whole.map(|code| {
            let start = &code[..code.floor_char_boundary(LONGEST_CODE)];
            printable(&start.replace("\r\n", "\n"))
        });
        bytes += code.as_ref().map_or(0, String::len);
        if bytes > ALL_CODE {
            break;
        }
        chosen.push(PastCode {
            numbered,
            code,
            is_cut,
        });
    }
    Ok(chosen)
}

pub fn map(report: &HtmlReport) -> Markup {
    let drills = report.drills;
    let mut topics: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (index, drill) in drills.iter().enumerate() {
        topics.entry(&drill.topic).or_default().push(index);
    }
    // Only numbers go into this style, never a drill's own text.
    let rule = |index| format!(".map:has(.d{index}:is(:hover,:focus)) .r{index}");
    let rules = Vec::from_iter((0..drills.len()).map(rule)).join(",");
    html! {
        section.card.map {
            h2 { "Blocks and problems" }
            style { (PreEscaped(rules)) "{outline:2px solid var(--ink)}" }
            p.faint {
                "Coloured by today's recall. Point at a drill to outline the blocks that it is "
                "built from and the drills that use it."
            }
            p.legend {
                @for (_, class, label) in LEVELS { span { i class=(class) {} (label) } }
                span { i.learning {} "being learned" }
                span { i.new {} "not begun" }
            }
            @for (topic, members) in topics {
                h3 { (topic) }
                @for (kind, name) in [(Kind::Block, "Blocks"), (Kind::Problem, "Problems")] {
                    @let of_kind = |index: &&usize| drills[**index].manifest().kind == kind;
                    @if members.iter().any(|index| of_kind(&index)) {
                        div.shelf {
                            span.faint { (name) }
                            div.tiles {
                                @for &index in members.iter().filter(of_kind) {
                                    (tile(report, index))
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

pub fn past(report: &HtmlReport) -> Markup {
    let mut code: BTreeMap<&str, Vec<&PastCode>> = BTreeMap::new();
    for past in report.code {
        let drill = report
            .course
            .id_of(&past.numbered.rated_attempt.attempt.drill);
        code.entry(drill).or_default().push(past);
    }
    let mut begun = Vec::new();
    for (index, drill) in report.drills.iter().enumerate() {
        let status = report.schedule.status(&drill.id);
        if let Some(status) = status.filter(|status| status.recall.is_some()) {
            begun.push((index, drill, status, code.remove(&*drill.id)));
        }
    }
    begun.sort_by_key(|&(_, drill, ..)| &drill.manifest().title);
    let limits = format!(
        "This page holds {} of your {}: each drill's latest {PER_DRILL}, up to {} MiB of code. \
         `etude log` has them all.",
        report.code.len(),
        count(report.stats.attempts, "attempt"),
        ALL_CODE >> 20
    );
    html! {
        @if report.stats.attempts > 0 {
            section.card {
                h2 { "Curves and past code" }
                p.faint { (prose(&limits)) }
                @for (index, drill, status, attempts) in begun {
                    details {
                        summary { (drill.manifest().title) " " span.faint { (drill.topic) } }
                        div.drill id={ "drill-" (index) } {
                            (memory(report, drill, &status))
                            @for past in attempts.into_iter().flatten() { (attempt(past)) }
                        }
                    }
                }
                @for (drill, attempts) in code {
                    details {
                        summary { (drill) " " span.faint { "not scheduled" } }
                        div.drill { @for past in attempts { (attempt(past)) } }
                    }
                }
            }
        }
    }
}

fn tile(report: &HtmlReport, index: usize) -> Markup {
    let drills = report.drills;
    let drill = drills[index];
    let status = report.schedule.status(&drill.id);
    let result = status.as_ref().and_then(|status| status.result);
    let claim = status.as_ref().and_then(|status| status.claim);
    let recall = status.and_then(|status| status.recall);
    let level = recall.and_then(|recall| LEVELS.iter().find(|(least, ..)| recall >= *least));
    let colour = match result {
        Some(result) if !result.is_from_memory() => "learning",
        _ => level.map_or("new", |level| level.1),
    };
    let mut classes = format!("{colour} d{index}");
    let needs = |a: &Drill, b: &Drill| a.manifest().requires.contains(&b.id);
    for (number, other) in drills.iter().enumerate() {
        if needs(drill, other) || needs(other, drill) {
            classes += &format!(" r{number}");
        }
    }
    html! {
        a class=(classes) href=[recall.map(|_| format!("#drill-{index}"))] tabindex="0" {
            (drill.manifest().title)
            @if !drill.is_judged() { " (" (NOT_JUDGED) ")" }
            @if let Some(claim) = claim {
                " " b { (claim_label(claim)) }
            } @else if let Some((label, _)) = result.and_then(unproven_label) {
                " " b { (label) }
            } @else if let Some(recall) = recall {
                " " b { (percent(recall)) }
            }
        }
    }
}

fn memory(report: &HtmlReport, drill: &Drill, status: &Status) -> Markup {
    let (today, requires) = (report.stats.today, &drill.manifest().requires);
    html! {
        p { (standing(status, today)) }
        @if !requires.is_empty() { p.faint { "Built from " (requires.join(", ")) "." } }
        @if let Some(curve) = report.schedule.curve(&drill.id, report.reviews) {
            (charts::curve(&curve, today))
            p.legend {
                @for rating in Rating::ALL {
                    span { i class=(rating.name()) {} (rating.name()) }
                }
                span { i.learned {} "learned" }
            }
        }
    }
}

fn attempt(past: &PastCode) -> Markup {
    let (numbered, attempt) = (&past.numbered, past.numbered.rated_attempt.attempt);
    let rated = numbered.rated_attempt.rated;
    let facts = [
        attempt.seconds.map(clock),
        attempt.language.clone(),
        Some(remarks(numbered)).filter(|remarks| !remarks.is_empty()),
    ];
    let facts = Vec::from_iter(facts.into_iter().flatten()).join(", ");
    html! {
        h4 {
            "Attempt " (numbered.number) ", " (attempt.finished_at.format("%Y-%m-%d %H:%M")) ": "
            (rating_label(rated.rating, rated.result).0) " " span.faint { (facts) }
        }
        @if let Some(code) = &past.code {
            pre { code { (code) } }
        } @else {
            p.faint { "No code was recorded." }
        }
        @if past.is_cut {
            p.faint { "Cut short. " code { "etude log --show " (numbered.number) } " has it all." }
        }
    }
}
