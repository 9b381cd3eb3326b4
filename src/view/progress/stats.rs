//! The whole history at a glance.

use ratatui::style::Style;
use ratatui::text::{Span, Text};

use super::phrases::{self, percent};
use super::{calendar, readiness};
use crate::catalogue::Catalogue;
use crate::schedule::{ForecastWeek, PastWeek, RecallBand, Stats, TopicStats};
use crate::text::count;
use crate::view::page::{Page, padded, span};
use crate::view::style::{ACCENT, FAINT, GOOD, NOTICE, PLAIN, STRONG};

const BAR_WIDTH: usize = 14;
/// A bar and the figure after it.
const GAUGE_WIDTH: usize = BAR_WIDTH + 6;
const LABEL_WIDTH: usize = 12;
const PAST_WEEKS: usize = 8;
const COMING_WEEKS: usize = 4;

pub fn stats(stats: &Stats, catalogue: &Catalogue, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    if stats.attempts == 0 {
        page.prose(phrases::NOTHING_YET);
        return page.finish();
    }
    let mut totals = format!(
        "  {} on {}",
        count(stats.attempts, "attempt"),
        count(stats.days_practised, "day")
    );
    if stats.minutes > 0 {
        totals += &format!(", {} in all", phrases::duration(stats.minutes));
    }
    let streak = format!("Streak: {}", count(stats.streak as usize, "day"));
    page.wrapped(vec![span(streak, STRONG), span(totals, PLAIN)]);
    page.gap();
    calendar::draw(&mut page, stats);
    chance_at_interview(&mut page, stats);
    topics(&mut page, &stats.topics);
    weeks(&mut page, &stats.weeks);
    calibration(&mut page, &stats.calibration);
    load(&mut page, &stats.load);
    weakest_blocks(&mut page, stats);
    mistakes(&mut page, stats, catalogue);
    page.finish()
}

fn chance_at_interview(page: &mut Page, stats: &Stats) {
    page.heading(readiness::TITLE);
    match &stats.readiness {
        Some(it) => {
            page.wrapped(vec![
                span(readiness::chance(it), ACCENT),
                span(format!(". {}", readiness::advice(it)), PLAIN),
            ]);
        }
        None => page.wrapped(vec![span(
            readiness::too_little_evidence(&stats.tiers),
            FAINT,
        )]),
    }
    for tier in stats
        .tiers
        .iter()
        .filter(|tier| tier.met + tier.first_sight_attempts > 0)
    {
        let mut row = vec![label(readiness::tier_name(tier))];
        row.extend(share(readiness::pass_rate(tier), "none at first sight"));
        row.push(span(format!("  {}", readiness::tier_counts(tier)), FAINT));
        page.line(row);
    }
}

fn topics(page: &mut Page, topics: &[TopicStats]) {
    heading(
        page,
        "Recall by topic",
        "as predicted for today, with the level that the plan assumes",
    );
    let (begun, others): (Vec<&TopicStats>, Vec<&TopicStats>) =
        topics.iter().partition(|topic| topic.practised > 0);
    let widths = begun.iter().map(|topic| topic.topic.len() + 2);
    let width = widths.fold(LABEL_WIDTH, usize::max).min(2 * LABEL_WIDTH);
    for topic in begun {
        let mut row = vec![span(padded(&format!("{} ", topic.topic), width), PLAIN)];
        row.extend(share(topic.recall, "too few attempts"));
        let level = padded(topic.level.name(), 6);
        row.push(span(
            format!("  {level}  {}", phrases::coverage(topic)),
            FAINT,
        ));
        page.line(row);
    }
    if !others.is_empty() {
        let names = Vec::from_iter(others.iter().map(|topic| topic.topic)).join(", ");
        page.item(span(padded("Not begun", width), FAINT), &names, FAINT);
    }
}

fn weeks(page: &mut Page, weeks: &[PastWeek]) {
    if weeks.is_empty() {
        return;
    }
    let (from, rate) = ("Week from", "Pass rate");
    page.heading(&format!(
        "{from:LABEL_WIDTH$}{rate:GAUGE_WIDTH$}  {:12}Time against par",
        "Passed"
    ));
    for week in &weeks[weeks.len().saturating_sub(PAST_WEEKS)..] {
        let mut row = vec![label(&week.from.to_string())];
        if week.attempts == 0 {
            row.push(span(
                if week.learning == 0 {
                    "no practice"
                } else {
                    "only learning"
                },
                FAINT,
            ));
            page.line(row);
            continue;
        }
        row.extend(share(week.pass_rate, "too few attempts"));
        let passed = format!("{} of {}", week.passed, week.attempts);
        row.push(span(format!("  {passed:11} "), FAINT));
        row.extend(match week.time_against_par {
            Some(times) => {
                let style = if times > 1.0 { NOTICE } else { GOOD };
                gauge(times / 2.0, &format!("{times:.2}×"), style)
            }
            None => vec![span("too few timed passes", FAINT)],
        });
        page.line(row);
    }
}

fn calibration(page: &mut Page, bands: &[RecallBand]) {
    page.heading("Predicted against actual recall");
    if bands.iter().all(|band| band.actual.is_none()) {
        return page.wrapped(vec![span(phrases::too_few_reviews(bands), FAINT)]);
    }
    for band in bands.iter().rev().filter(|band| band.reviews > 0) {
        let mut row = vec![label(&phrases::range(band))];
        row.extend(share(band.actual, "too few reviews"));
        let reviews = count(band.reviews, "review");
        row.push(match band.predicted.map(percent) {
            Some(predicted) => span(
                format!("  passed, against {predicted} predicted, in {reviews}"),
                FAINT,
            ),
            None => span(format!("  {reviews}"), FAINT),
        });
        page.line(row);
    }
}

fn load(page: &mut Page, weeks: &[ForecastWeek]) {
    heading(page, "Coming load", "in minutes a day, by week");
    let weeks = &weeks[..weeks.len().min(COMING_WEEKS)];
    let most = weeks
        .iter()
        .map(ForecastWeek::daily_minutes)
        .fold(1, u32::max);
    for week in weeks {
        let minutes = week.daily_minutes();
        let mut row = vec![label(&week.from.to_string())];
        let filled = minutes as f32 / most as f32;
        row.extend(gauge(filled, &minutes.to_string(), ACCENT));
        row.push(span(format!("  {}", phrases::workload(week)), FAINT));
        page.line(row);
    }
}

fn weakest_blocks(page: &mut Page, stats: &Stats) {
    heading(page, "Weakest blocks", "by recall a week from now");
    if stats.weakest_blocks.is_empty() {
        page.line(span(phrases::NO_BLOCKS, FAINT));
    }
    let widths = stats.weakest_blocks.iter().map(|it| it.drill.len() + 2);
    let width = widths.fold(LABEL_WIDTH, usize::max);
    for block in &stats.weakest_blocks {
        let mut row = vec![span(padded(block.drill, width), PLAIN)];
        let recall = block.recall_in_a_week;
        row.extend(gauge(recall, &percent(recall), NOTICE));
        let basis = format!("  {}", phrases::basis(block.attempts));
        row.push(span(basis, FAINT));
        page.line(row);
    }
}

fn mistakes(page: &mut Page, stats: &Stats, catalogue: &Catalogue) {
    page.heading("Mistakes that keep coming back");
    if stats.mistakes.is_empty() {
        page.wrapped(vec![span(phrases::no_mistakes(stats.attempts), FAINT)]);
    }
    for recurring in &stats.mistakes {
        let times = span(format!("{:>3}× ", recurring.attempts), NOTICE);
        page.line(vec![times, span(recurring.mistake, PLAIN)]);
        let indent = || Span::raw("     ");
        if let Some(says) = phrases::explanation(recurring, catalogue) {
            page.item(indent(), says, FAINT);
        }
        page.item(indent(), &phrases::last_made(recurring), FAINT);
    }
}

fn heading(page: &mut Page, title: &str, gloss: &str) {
    page.gap();
    page.wrapped(vec![span(title, STRONG), span(format!(", {gloss}"), FAINT)]);
}

fn label(text: &str) -> Span<'static> {
    span(padded(text, LABEL_WIDTH), PLAIN)
}

fn share(share: Option<f32>, otherwise: &str) -> Vec<Span<'static>> {
    match share {
        Some(share) => gauge(share, &percent(share), GOOD),
        None => vec![span(padded(otherwise, GAUGE_WIDTH), FAINT)],
    }
}

fn gauge(share: f32, figure: &str, style: Style) -> Vec<Span<'static>> {
    let filled = ((share * BAR_WIDTH as f32).round() as usize).min(BAR_WIDTH);
    vec![
        span("■".repeat(filled), style),
        span("·".repeat(BAR_WIDTH - filled), FAINT),
        span(format!(" {figure:>5}"), PLAIN),
    ]
}
