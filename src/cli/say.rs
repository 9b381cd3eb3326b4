//! What the commands of the loop say to a person.

use anstyle::{AnsiColor, Style};
use chrono::NaiveDate;

use super::browse::Listed;
use crate::catalogue::Drill;
use crate::judge::Verdict;
use crate::practice::{self, Checked, Closed, Lesson, Open, Slip};
use crate::schedule::{Plan, Schedule};
use crate::store::{Moment, Outcome};
use crate::text::printable as text;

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
    let manifest = drill.manifest();
    let (heading, statement) = (
        practice::heading(manifest),
        practice::statement(manifest, WIDTH),
    );
    format!("{BOLD}{}{BOLD:#}\n\n{}", text(&heading), text(&statement))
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
    let verdict = match report.verdict {
        Verdict::Pass => "Passed",
        Verdict::WrongAnswer => "Wrong answer",
        Verdict::CompileError => "Compile error",
        Verdict::RuntimeError => "Runtime error",
        Verdict::TimeLimit => "Time limit",
        Verdict::MemoryLimit => "Memory limit",
        Verdict::OutputLimit => "Output limit",
    };
    let mut lines = vec![format!(
        "{BOLD}{verdict}{BOLD:#}: {} of {} cases",
        report.passed, report.total
    )];
    if let Some(failure) = &report.failure {
        lines.push(text(&format!(
            "  input     {:.400}\n  expected  {:.400}",
            failure.args.as_str(),
            failure.expected.as_str()
        )));
        lines.extend(
            failure
                .got
                .iter()
                .map(|got| text(&format!("  got       {:.400}", got.as_str()))),
        );
        lines.push(text(&failure.output));
    }
    lines.push(text(&report.message));
    let mistake = report
        .mistake
        .as_ref()
        .and_then(|id| open.drill.manifest().mistake(id));
    lines.extend(mistake.map(|mistake| fill(&mistake.says)));
    lines.retain(|line| !line.is_empty());
    let verdict = lines.join("\n");
    match &checked.closed {
        Some(ended) => format!(
            "{}\n\n{}",
            verdict.trim_end(),
            closed(ended, open.drill, today)
        ),
        None if checked.counted => {
            let failed = open.state.failed_checks;
            format!(
                "{}\n\n{DIM}Failed check {failed}. Failing this case again costs only time.{DIM:#}",
                verdict.trim_end()
            )
        }
        None => verdict,
    }
}

pub fn closed(closed: &Closed, drill: &Drill, today: NaiveDate) -> String {
    let mut lines = Vec::from_iter(closed.slips.iter().map(slip));
    if closed.attempt.outcome == Outcome::Passed {
        let time = clock(closed.attempt.seconds.unwrap_or(0));
        let best = closed
            .best_seconds
            .map(|best| format!(", and your best was {}", clock(best)));
        let par = drill.manifest().par_minutes;
        lines.push(format!(
            "You took {time}. Par is {par}:00{}.",
            best.unwrap_or_default()
        ));
    }
    lines.push(format!(
        "Rated {BOLD}{}{BOLD:#}. {}",
        closed.rated.rating.name(),
        closed.rated.reason
    ));
    let unmoved = if closed.first_today {
        ""
    } else {
        " Only the day's first attempt moves that."
    };
    lines.push(format!("{}{unmoved}", due(closed.due, today)));
    if !closed.unlocked.is_empty() {
        let ids = Vec::from_iter(closed.unlocked.iter().map(|drill| &*drill.id));
        lines.push(fill(&format!("Unlocked: {}.", ids.join(", "))));
    }
    lines.push(format!(
        "{DIM}`etude next` goes on; `etude rate` changes the rating.{DIM:#}"
    ));
    lines.join("\n")
}

pub fn hints(given: &[String], total: usize) -> String {
    let hints = given
        .iter()
        .zip(1..)
        .map(|(hint, n)| format!("{BOLD}Hint {n} of {total}{BOLD:#}\n{}", fill(hint)));
    let mut parts = Vec::from_iter(hints);
    match total - given.len() {
        0 => parts.push(format!(
            "{DIM}That was the last. `etude learn` shows the solution.{DIM:#}"
        )),
        1 => parts.push(format!(
            "{DIM}The last hint nearly gives the answer, and means the rating again.{DIM:#}"
        )),
        _ => {}
    }
    parts.join("\n\n")
}

pub fn lesson(lesson: &Lesson) -> String {
    let manifest = lesson.drill.manifest();
    let mut parts = vec![
        format!("{BOLD}{}{BOLD:#}", text(&manifest.title)),
        fill(manifest.lesson.trim()),
    ];
    parts.extend(
        manifest
            .complexity
            .iter()
            .map(|target| fill(&format!("Target: {target}"))),
    );
    parts.extend(lesson.model.apology());
    parts.push(text(lesson.model.code));
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

pub fn due(due: Option<NaiveDate>, today: NaiveDate) -> String {
    match due {
        Some(due) if due > today => format!("It is due {} ({due}).", day(due, today)),
        Some(_) => "It is due today.".to_owned(),
        None => "It is not scheduled.".to_owned(),
    }
}

fn slip(slip: &Slip) -> String {
    let Slip {
        mistake,
        diff,
        language,
    } = slip;
    let mut lines = vec![format!(
        "{BOLD}Along the way: {}{BOLD:#}",
        text(&mistake.id)
    )];
    lines.push(fill(&format!(
        "{} The block to revisit is {}.",
        mistake.says, mistake.block
    )));
    if let Some(diff) = diff {
        lines.push(format!(
            "{DIM}Its mend, in the {} model solution:{DIM:#}",
            language.about().title
        ));
        for line in text(diff).lines().filter(|line| !line.starts_with("@@")) {
            let colour = [('-', AnsiColor::Red), ('+', AnsiColor::Green)]
                .into_iter()
                .find(|(sign, _)| line.starts_with(*sign));
            let style = colour.map_or(Style::new(), |(_, colour)| colour.on_default());
            lines.push(format!("{style}{line}{style:#}"));
        }
    }
    lines.join("\n") + "\n"
}

fn fill(prose: &str) -> String {
    let options =
        textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(&text(prose), options)
}

fn load(plan: &Plan) -> String {
    match plan.drills.len() {
        0 => "nothing is due".to_owned(),
        drills => format!(
            "{}, about {}",
            count(drills, "drill"),
            count(plan.minutes as usize, "minute")
        ),
    }
}

fn day(date: NaiveDate, today: NaiveDate) -> String {
    match (date - today).num_days() {
        0 => "today".to_owned(),
        1 => "tomorrow".to_owned(),
        days => format!("in {days} days"),
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
