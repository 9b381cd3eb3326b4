//! When a solution was written, by its path, its header or git. A file's own time is not used, since
//! copying and cloning reset it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use chrono::{DateTime, NaiveDate};
use regex::Regex;

use super::solution::Solution;
use super::walk::is_code;
use crate::grade::read_source;
use crate::record::Moment;

/// A commit of more files of code than this uploads old work, and is not dated as that was done.
const LARGEST_DAILY_COMMIT: usize = 5;
const HEADER_LINES: usize = 12;

static DATE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?x) (?:^|[^0-9]) (20[0-9]{2}) [-/._] ([0-9]{1,2}) [-/._] ([0-9]{1,2})
        (?: [\ T_] ([0-9]{2}) [.:-] ([0-9]{2}) (?: [.:-] ([0-9]{2}) )? )? (?:$|[^0-9])",
    )
    .unwrap()
});

/// A date after `now` is no date.
pub fn add_dates(folder: &Path, solutions: &mut [Solution], now: Moment) {
    let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    let mut repositories = HashMap::new();
    for solution in solutions {
        let file = folder.join(&solution.path);
        let in_header = || {
            let text = read_source(&file).ok()?;
            let is_code = |line: &&str| line.contains(['=', '[', '{']);
            let mut header = text.lines().take(HEADER_LINES).filter(|it| !is_code(it));
            header.find_map(|line| date_in(line, now))
        };
        let in_git = || {
            let root = file.ancestors().find(|it| it.join(".git").exists())?;
            let dates = (repositories.entry(root.to_owned()))
                .or_insert_with(|| commit_dates(root, &folder).unwrap_or_default());
            dates.get(&file).copied().filter(|&date| date <= now)
        };
        let in_name = date_in(&file.file_stem().unwrap_or_default().to_string_lossy(), now);
        let in_path = || date_in(&solution.path.to_string_lossy(), now);
        solution.date = in_name.or_else(in_header).or_else(in_path).or_else(in_git);
    }
}

/// The first date in the text, in the offset of `now`. One without a time is at noon.
fn date_in(text: &str, now: Moment) -> Option<Moment> {
    let parts = DATE.captures(text)?;
    let number = |at| parts.get(at).and_then(|it| it.as_str().parse::<u32>().ok());
    let day = NaiveDate::from_ymd_opt(number(1)? as i32, number(2)?, number(3)?)?;
    let [minute, second] = [5, 6].map(|at| number(at).unwrap_or(0));
    let time = day.and_hms_opt(number(4).unwrap_or(12), minute, second)?;
    let moment = time.and_local_timezone(*now.offset()).single()?;
    (day <= now.date_naive()).then(|| moment.min(now))
}

/// The last commit that wrote each file, leaving out bulk ones and those that only moved it.
fn commit_dates(root: &Path, folder: &Path) -> Option<HashMap<PathBuf, Moment>> {
    let within = folder.strip_prefix(root).unwrap_or(Path::new(""));
    let log = Command::new("git")
        .current_dir(root)
        .args(["--literal-pathspecs", "log", "--no-show-signature", "-z"])
        .args(["--name-only", "--full-diff", "-M100%", "--diff-filter=AM"])
        .args(["--format=%x01%aI %s", "--"])
        .arg(Path::new(".").join(within))
        .stdin(Stdio::null())
        .output();
    let log = String::from_utf8_lossy(&log.ok()?.stdout).into_owned();
    let mut dates = HashMap::new();
    for commit in log.split('\x01') {
        let mut fields = commit.split('\0').map(|it| it.trim_start_matches('\n'));
        let Some((date, subject)) = fields.next().and_then(|head| head.split_once(' ')) else {
            continue;
        };
        let files = Vec::from_iter(fields.map(Path::new).filter(|it| is_code(it)));
        let is_bulk =
            files.len() > LARGEST_DAILY_COMMIT || subject.to_lowercase().starts_with("bulk");
        if let (Ok(date), false) = (DateTime::parse_from_rfc3339(date), is_bulk) {
            for file in files {
                dates.entry(root.join(file)).or_insert(date);
            }
        }
    }
    Some(dates)
}
