//! How a mock interview went.

use ratatui::text::Text;

use super::page::{Page, span};
use super::statement::facts;
use super::style::{BAD, FAINT, GOOD, PLAIN, STRONG};
use super::verdict::mistake;
use super::words::clock;
use crate::practice::{Interview, InterviewRound};
use crate::record::Outcome;
use crate::text::count;

pub fn debrief(interview: &Interview, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    let attempts = interview.rounds.iter().map(|round| &round.attempt);
    let seconds = attempts.clone().filter_map(|attempt| attempt.seconds).sum();
    let solved = attempts
        .filter(|attempt| attempt.outcome == Outcome::Passed)
        .count();
    let (problems, minutes) = (count(interview.problems(), "problem"), interview.minutes);
    let summary = format!(
        "Solved {solved} of {problems} in {} of {minutes} minutes.",
        clock(seconds)
    );
    page.title(&summary);
    for round in &interview.rounds {
        page.gap();
        add_round(&mut page, round);
    }
    page.gap();
    if !interview.waiting.is_empty() {
        let unseen = count(interview.waiting.len(), "problem");
        page.wrapped(vec![span(
            format!("Not reached, and still unseen: {unseen}."),
            FAINT,
        )]);
    }
    let blocks: Vec<String> = interview
        .blocks_to_drill()
        .iter()
        .map(|id| format!("`{id}`"))
        .collect();
    if !blocks.is_empty() {
        page.item(span("Blocks to drill  ", STRONG), &blocks.join(", "), PLAIN);
    }
    page.prose("The attempts are in your history. `etude learn DRILL` shows a model solution.");
    page.finish()
}

fn add_round(page: &mut Page, round: &InterviewRound) {
    let InterviewRound {
        drill,
        attempt,
        failed_submissions,
    } = round;
    let manifest = drill.manifest();
    let (mark, result) = match attempt.outcome {
        Outcome::Passed if attempt.slow => (span("✓ ", GOOD), "solved, but slow, in"),
        Outcome::Passed if attempt.falls_short() => {
            (span("✓ ", GOOD), "solved, but against a rule, in")
        }
        Outcome::Passed => (span("✓ ", GOOD), "solved in"),
        Outcome::GaveUp => (span("✗ ", BAD), "unsolved after"),
    };
    page.wrapped(vec![mark, span(&manifest.title, STRONG)]);
    page.item(
        span("  ", PLAIN),
        &format!("`{}` · {}", drill.id, facts(drill)),
        FAINT,
    );
    let figures = format!(
        "{result} {} (par {}), {}",
        clock(attempt.seconds.unwrap_or(0)),
        clock(manifest.par_minutes * 60),
        count(*failed_submissions as usize, "failed submission")
    );
    page.item(span("  ", PLAIN), &figures, PLAIN);
    for named in attempt
        .mistakes
        .iter()
        .filter_map(|id| manifest.mistake(id))
    {
        let lines = mistake(named, &drill.id, page.width().saturating_sub(2)).lines;
        page.hang(span("  ", PLAIN), lines);
    }
}
