//! What the commands of the loop say to a person.

use anstyle::Style;
use chrono::NaiveDate;

use super::browse::Listed;
use super::width;
use crate::catalogue::Drill;
use crate::practice::{self, Checked, Closed, Lesson, Open};
use crate::schedule::{Plan, Schedule};
use crate::store::Moment;
use crate::text::printable as text;
use crate::view::words::{clock, count, day, load};
use crate::view::{self, Page, ansi};

const WIDTH: usize = 78;
const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();

pub fn today(plan: &Plan, open: Option<&Open>, streak: u32, schedule: &Schedule) -> String {
    let mut lines = Vec::new();
    if plan.drills.is_empty() {
        let tomorrow = schedule.tomorrow();
        lines.push(format!(
            "{BOLD}Done for today.{BOLD:#} Tomorrow: {}.",
            load(&tomorrow)
        ));
    } else {
        lines.push(format!("{BOLD}Left for today: {}.{BOLD:#}\n", load(plan)));
        for planned in &plan.drills {
            let (id, minutes, reason) = (
                text(&planned.drill),
                planned.minutes,
                text(&planned.reason.to_string()),
            );
            lines.push(match id.len() + reason.len() < WIDTH - 12 {
                true => format!("{minutes:>4} min  {id}  {DIM}{reason}{DIM:#}"),
                false => format!("{minutes:>4} min  {id}\n            {DIM}{reason}{DIM:#}"),
            });
        }
        lines.push(String::new());
    }
    if streak > 1 {
        lines.push(format!("Your streak is {streak} days."));
    }
    lines.push(match open {
        Some(open) => format!("`etude next` resumes {}.", text(&open.state.folder)),
        None if plan.drills.is_empty() => "`etude next --more` goes on.".to_owned(),
        None => "`etude next` opens the first.".to_owned(),
    });
    lines.join("\n")
}

pub fn list(listed: &[Listed], today: NaiveDate) -> String {
    let width = listed
        .iter()
        .map(|drill| drill.id.chars().count())
        .max()
        .unwrap_or(0)
        .min(44);
    let mut listed = Vec::from_iter(listed);
    listed.sort_by_key(|drill| (drill.topic, drill.kind as u8));
    let row = |drill: &&Listed| {
        let state = match (drill.recall, drill.due) {
            _ if drill.suspended => format!("{DIM}suspended{DIM:#}"),
            (Some(recall), Some(due)) => format!(
                "{:>3.0}%  due {}",
                recall * 100.0,
                day(due.max(today), today)
            ),
            _ if drill.locked_behind.is_empty() => "new".to_owned(),
            _ => format!(
                "{DIM}needs {}{DIM:#}",
                count(drill.locked_behind.len(), "block")
            ),
        };
        let kind = match (drill.leetcode, drill.kind) {
            (Some(number), _) => number.to_string(),
            (None, kind) => format!("{kind:?}").to_lowercase(),
        };
        format!("{DIM}{kind:>7}{DIM:#}  {:width$}  {state}", text(drill.id))
    };
    let topics = listed.chunk_by(|a, b| a.topic == b.topic).map(|drills| {
        let rows = Vec::from_iter(drills.iter().map(row)).join("\n");
        format!("{BOLD}{}{BOLD:#}\n{rows}", text(drills[0].topic))
    });
    Vec::from_iter(topics).join("\n\n")
}

pub fn drill(drill: &Drill) -> String {
    ansi(&view::statement(drill, width()))
}

pub fn opened(open: &Open, resumed: bool, set_aside: Option<&Open>, now: Moment) -> String {
    let heading = match open.state.interview {
        true => "Mock interview".to_owned(),
        false => text(&practice::heading(open.drill.manifest())),
    };
    let mut lines = vec![format!("{BOLD}{heading}{BOLD:#}")];
    lines.push(match resumed {
        true => format!("Resumed at {}.", clock(open.seconds(now))),
        false => text(&open.state.reason),
    });
    if let Some(other) = set_aside {
        let id = text(&other.drill.id);
        lines.push(format!(
            "{DIM}Set {id} aside; `etude start {id}` resumes it.{DIM:#}"
        ));
    }
    lines.push(format!("\n  {}\n", text(&open.path.to_string_lossy())));
    lines.push(
        "Fill it in, then run `etude check`. If stuck: `etude hint` or `etude learn`.".to_owned(),
    );
    lines.join("\n")
}

pub fn checked(checked: &Checked, today: NaiveDate) -> String {
    let Checked { open, report, .. } = checked;
    let verdict = ansi(&view::verdict(open.drill, report, "etude check", width()));
    match &checked.closed {
        Some(ended) => format!("{verdict}\n{}", closed(ended, open.drill, today)),
        None if checked.counted => {
            let failed = open.state.failed_checks;
            format!(
                "{verdict}\n{DIM}Failed check {failed}. Failing this case again costs only time.{DIM:#}"
            )
        }
        None => verdict,
    }
}

pub fn closed(closed: &Closed, drill: &Drill, today: NaiveDate) -> String {
    let mut page = Page::new(width());
    if !closed.attempt.mistakes.is_empty() {
        page.heading("Along the way");
        page.lines(view::slips(closed, drill, width()));
        page.gap();
    }
    page.lines(view::outcome(closed, drill, today, width()));
    page.gap();
    page.prose("`etude next` goes on; `etude rate` changes the rating.");
    ansi(&page.finish())
}

pub fn hints(open: &Open) -> String {
    let mut page = Page::new(width());
    page.lines(view::hints(open, width()));
    page.gap();
    page.prose(
        match open.drill.manifest().hints.len() - open.hints().len() {
            0 => "That was the last. `etude learn` shows the solution.",
            1 => "The last hint nearly gives the answer, and means the rating again.",
            _ => "",
        },
    );
    ansi(&page.finish())
}

pub fn lesson(lesson: &Lesson) -> String {
    let mut page = Page::new(width());
    page.heading(&lesson.drill.manifest().title);
    page.gap();
    page.lines(view::lesson(lesson, width()));
    ansi(&page.finish())
}

pub fn due(due: Option<NaiveDate>, today: NaiveDate) -> String {
    match due {
        Some(due) if due > today => format!("It is due {} ({due}).", day(due, today)),
        Some(_) => "It is due today.".to_owned(),
        None => "It is not scheduled.".to_owned(),
    }
}
