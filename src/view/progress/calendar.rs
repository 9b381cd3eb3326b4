//! The days of practice as a heatmap, with one column for each week. Each amount has a character of
//! its own, so the map can be read without colour.

use chrono::NaiveDate;
use ratatui::text::Span;

use super::phrases::{SHADES, days_of_week, month_starting, shade};
use crate::schedule::{CALENDAR_WEEKS, Stats, monday};
use crate::view::page::{Page, span};
use crate::view::style::{FAINT, GOOD};

const GLYPHS: [&str; SHADES.len()] = ["·", "░", "▒", "▓", "█"];
const WEEKDAYS: [&str; 7] = ["Mon", "", "Wed", "", "Fri", "", "Sun"];
const MARGIN: usize = 4;
const MIN_WEEKS: u64 = 13;

pub fn draw(page: &mut Page, stats: &Stats) {
    let today = stats.today;
    let weeks_that_fit = ((page.width() - MARGIN - 1) / 2) as u64;
    let first = stats.calendar.first().map_or(today, |day| day.date);
    let start = monday(first, 0)
        .min(monday(today, MIN_WEEKS - 1))
        .max(monday(today, weeks_that_fit.min(CALENDAR_WEEKS) - 1));
    let mondays: Vec<NaiveDate> = start.iter_weeks().take_while(|&it| it <= today).collect();

    let mut months = String::new();
    for (column, &monday) in mondays.iter().enumerate() {
        if let Some(month) = month_starting(monday) {
            months = format!("{months:width$}{month}", width = MARGIN + 2 * column);
        }
    }
    page.line(span(months, FAINT));
    for (row, name) in WEEKDAYS.iter().enumerate() {
        let dates = mondays.iter().map(|&monday| days_of_week(monday)[row]);
        let dates = dates.filter(|&date| date <= today);
        let mut line = vec![span(format!("{name:3}"), FAINT)];
        line.extend(dates.map(|date| cell(shade(stats.attempts_on(date)))));
        page.line(line);
    }
    let mut legend = vec![span("    Attempts a day:", FAINT)];
    for (shade, (_, label)) in SHADES.iter().enumerate() {
        legend.extend([cell(shade), span(format!(" {label} "), FAINT)]);
    }
    page.wrapped(legend);
}

fn cell(shade: usize) -> Span<'static> {
    let style = if shade == 0 { FAINT } else { GOOD };
    span(format!(" {}", GLYPHS[shade]), style)
}
