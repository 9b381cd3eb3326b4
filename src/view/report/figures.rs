//! A card for each figure of `etude stats`.

use maud::{Markup, html};

use super::charts::{self, CALENDAR_COLUMNS, Column, Row};
use super::prose;
use crate::catalogue::Catalogue;
use crate::schedule::{
    ENOUGH_ATTEMPTS, ForecastWeek, PastWeek, RecallBand, Stats, TierStats, TopicStats, WeakBlock,
    monday,
};
use crate::view::progress::phrases::{self, SHADES, percent};
use crate::view::progress::readiness;

pub fn cards(stats: &Stats, catalogue: &Catalogue) -> Markup {
    html! {
        (chance_at_interview(stats))
        (calendar(stats))
        div.cards {
            (pass_rate(&stats.weeks))
            (pace(&stats.weeks))
            (load(&stats.load))
            (topics(&stats.topics))
            (calibration(&stats.calibration))
            (weakest_blocks(&stats.weakest_blocks))
        }
        (mistakes(stats, catalogue))
    }
}

fn chance_at_interview(stats: &Stats) -> Markup {
    let row = |tier: &TierStats| Row {
        label: readiness::tier_name(tier).to_owned(),
        note: readiness::tier_counts(tier),
        share: readiness::pass_rate(tier),
        mark: None,
    };
    let rows = Vec::from_iter(stats.tiers.iter().map(row));
    html! {
        section.card {
            h2 { (readiness::TITLE) }
            @match &stats.readiness {
                Some(it) => p { b { (readiness::chance(it)) "." } " " (readiness::advice(it)) }
                None => p.faint { (readiness::too_little_evidence(&stats.tiers)) }
            }
            div.cards { (charts::rows("Passed at first sight, by tier", &rows)) }
        }
    }
}

/// In halves, which a phone puts one above the other.
fn calendar(stats: &Stats) -> Markup {
    let [earlier, later] = [2, 1].map(|halves| monday(stats.today, halves * CALENDAR_COLUMNS - 1));
    let is_unused = stats.calendar.first().is_none_or(|day| day.date >= later);
    html! {
        section.card {
            h2 { "Days of practice" }
            div.halves {
                div.unused[is_unused] { (charts::calendar(stats, earlier)) }
                div { (charts::calendar(stats, later)) }
            }
            p.legend {
                "Attempts:"
                @for (shade, (_, label)) in SHADES.iter().enumerate() {
                    span { i class={ "shade" (shade) } {} (label) }
                }
            }
        }
    }
}

fn pass_rate(weeks: &[PastWeek]) -> Markup {
    let column = |week: &PastWeek| Column {
        week: week.from,
        value: week.pass_rate,
        tip: format!("{} of {} passed", week.passed, week.attempts),
    };
    let columns = Vec::from_iter(weeks.iter().map(column));
    let gloss = "Of the attempts made from memory, the share rated hard, good or easy.";
    weekly("Pass rate by week", gloss, &columns, 1.0, percent)
}

fn pace(weeks: &[PastWeek]) -> Markup {
    let column = |week: &PastWeek| Column {
        week: week.from,
        value: week.time_against_par,
        tip: match week.time_against_par {
            Some(times) => format!("{times:.2}× par"),
            None => "too few timed passes".to_owned(),
        },
    };
    let columns = Vec::from_iter(weeks.iter().map(column));
    let gloss = "The median of your timed passes.";
    let top = even_top(&columns, 2.0);
    weekly("Time against par", gloss, &columns, top, |it| {
        format!("{it}×")
    })
}

fn load(weeks: &[ForecastWeek]) -> Markup {
    let column = |week: &ForecastWeek| Column {
        week: week.from,
        value: Some(week.daily_minutes() as f32),
        tip: phrases::workload(week),
    };
    let columns = Vec::from_iter(weeks.iter().map(column));
    let gloss = "Minutes a day, at your pace so far.";
    let top = even_top(&columns, 10.0);
    weekly("Coming load", gloss, &columns, top, |it| it.to_string())
}

fn topics(topics: &[TopicStats]) -> Markup {
    let row = |topic: &TopicStats| Row {
        label: topic.topic.to_owned(),
        note: match topic.recall {
            Some(recall) => format!("{} over {}", percent(recall), phrases::coverage(topic)),
            None if topic.practised == 0 => "not begun".to_owned(),
            None => "too few attempts".to_owned(),
        },
        share: topic.recall,
        mark: None,
    };
    let gloss = "As predicted for today.";
    ranked("Recall by topic", gloss, topics.iter().map(row))
}

fn calibration(bands: &[RecallBand]) -> Markup {
    let title = "Predicted against actual recall";
    if bands.iter().all(|band| band.actual.is_none()) {
        return card(title, &phrases::too_few_reviews(bands), html! {});
    }
    let row = |band: &RecallBand| Row {
        label: format!("Predicted {}", phrases::range(band)),
        note: match band.actual {
            Some(actual) => format!("passed {} of {}", percent(actual), band.reviews),
            None => format!("too few reviews: {}", band.reviews),
        },
        share: band.actual,
        mark: band.predicted,
    };
    let gloss = "Bars are passes, and marks predictions.";
    ranked(title, gloss, bands.iter().rev().map(row))
}

fn weakest_blocks(blocks: &[WeakBlock]) -> Markup {
    let title = "Weakest blocks";
    if blocks.is_empty() {
        return card(title, phrases::NO_BLOCKS, html! {});
    }
    let row = |block: &WeakBlock| {
        let recall = percent(block.recall_in_a_week);
        Row {
            label: block.drill.to_owned(),
            note: format!("{recall}, {}", phrases::basis(block.attempts)),
            share: Some(block.recall_in_a_week),
            mark: None,
        }
    };
    let gloss = "Recall a week from now, with no review.";
    ranked(title, gloss, blocks.iter().map(row))
}

fn mistakes(stats: &Stats, catalogue: &Catalogue) -> Markup {
    html! {
        section.card {
            h2 { "Mistakes that keep coming back" }
            @if stats.mistakes.is_empty() {
                p.faint { (phrases::no_mistakes(stats.attempts)) }
            }
            @for recurring in &stats.mistakes {
                p.mistake {
                    b { (recurring.attempts) "× " (recurring.mistake) }
                    @if let Some(says) = phrases::explanation(recurring, catalogue) {
                        span { (prose(says)) }
                    }
                    span.faint { (phrases::last_made(recurring)) }
                }
            }
        }
    }
}

fn weekly(
    title: &str,
    gloss: &str,
    columns: &[Column],
    top: f32,
    unit: fn(f32) -> String,
) -> Markup {
    let body = html! {
        @if columns.iter().any(|column| column.value.is_some()) {
            (charts::columns(title, columns, top, unit))
            @if columns.iter().any(|column| column.value.is_none()) {
                p.faint { "A ring marks a week with too few to tell." }
            }
        } @else {
            p { "Too few to tell: a week needs " (ENOUGH_ATTEMPTS) "." }
        }
    };
    card(title, gloss, body)
}

fn ranked(title: &str, gloss: &str, rows: impl Iterator<Item = Row>) -> Markup {
    card(title, gloss, charts::rows(title, &Vec::from_iter(rows)))
}

fn card(title: &str, gloss: &str, body: Markup) -> Markup {
    html! { section.card { h2 { (title) } p.faint { (gloss) } (body) } }
}

/// The least multiple of `step` that holds every column.
fn even_top(columns: &[Column], step: f32) -> f32 {
    let values = columns.iter().filter_map(|column| column.value);
    (values.fold(step, f32::max) / step).ceil() * step
}
