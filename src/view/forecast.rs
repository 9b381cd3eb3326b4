//! What `etude plan` prints.

use ratatui::text::Text;

use super::page::{Page, span};
use super::style::{ACCENT, FAINT, PLAIN};
use super::words::goal;
use crate::schedule::{Coverage, Forecast, ForecastWeek};

const BAR_WIDTH: u32 = 12;
const MAX_DRILLS_NAMED: usize = 5;

pub fn forecast(forecast: &Forecast, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    page.prose(&format!(
        "Minutes a day: {}. {}",
        forecast.minutes,
        interview_sentence(forecast)
    ));

    for it in &forecast.goals {
        page.prose(&format!("Goal {}: {}.", it.drill, goal(it, forecast.from)));
    }

    page.heading("Week from   Minutes a day      Reviews  New blocks  New problems");
    for week in &forecast.weeks {
        week_row(&mut page, week, forecast.minutes);
    }

    page.heading(&format!("Practised by {}", forecast.until));
    for (name, coverage) in [("Blocks", forecast.blocks), ("Problems", forecast.problems)] {
        let Coverage {
            now,
            covered,
            total,
        } = coverage;
        page.line(vec![
            span(format!("{name:<10} {covered:>3} of {total:<3}"), PLAIN),
            span(format!("  {now} so far"), FAINT),
        ]);
    }

    page.gap();
    what_does_not_fit(&mut page, forecast);
    page.gap();
    let caveat = "This is an estimate. It assumes daily practice at your pace so far.";
    page.wrapped(vec![span(caveat, FAINT)]);
    page.finish()
}

fn interview_sentence(forecast: &Forecast) -> String {
    let command = "`etude plan --date YYYY-MM-DD`";
    let Some(date) = forecast.interview_date else {
        return format!("Set an interview date with {command}.");
    };
    match (date - forecast.from).num_days() {
        ..0 => format!("The interview date, {date}, has passed; set another with {command}."),
        0 => "The interview is today.".to_owned(),
        1 => "The interview is tomorrow.".to_owned(),
        days => format!("The interview is on {date}, in {days} days."),
    }
}

fn week_row(page: &mut Page, week: &ForecastWeek, budget: u32) {
    let daily = week.daily_minutes();
    let filled = (daily.min(budget) * BAR_WIDTH).div_ceil(budget.max(1));
    let counts = format!(
        " {daily:>4}  {:>7}  {:>10}  {:>12}",
        week.reviews, week.new_blocks, week.new_problems
    );
    page.line(vec![
        span(format!("{}  ", week.from), PLAIN),
        span("■".repeat(filled as usize), ACCENT),
        span("·".repeat((BAR_WIDTH - filled) as usize), FAINT),
        span(counts, PLAIN),
    ]);
}

fn what_does_not_fit(page: &mut Page, forecast: &Forecast) {
    let left_out = &forecast.left_out;
    if left_out.is_empty() {
        return page.prose("Everything fits.");
    }
    let shown = &left_out[..left_out.len().min(MAX_DRILLS_NAMED)];
    let others = match left_out.len() - shown.len() {
        0 => String::new(),
        more => format!(" and {more} more, which `--json` lists"),
    };
    page.prose(&format!("Will not fit: {}{others}.", shown.join(", ")));
    page.prose(&match forecast.minutes_needed {
        Some(needed) => format!(
            "Everything would fit in about {needed} minutes a day, which is {} more.",
            needed - forecast.minutes
        ),
        None => "Even a full working day would not fit everything.".to_owned(),
    });
    page.prose("To narrow the plan: `etude plan --list X`, or `etude config focus TOPIC,TOPIC`.");
}
