//! What a file's path and comments say about the problem that it solves.

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use super::submissions::{is_in_a_series, is_neetcode_submission};

/// A bare number up to this may be a day of the month.
const LAST_DAY: u32 = 31;

const OTHER_SITES: &str = "lintcode|hackerrank|hackerearth|codeforces|geeksforgeeks|gfg|codewars|\
    atcoder|codechef|cses|euler|interviewbit|algoexpert|adventofcode|codility|kattis|spoj|acwing";

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the tests compile every pattern")
}

static NUMBERED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?i:(lc|leetcode|problem|solution|no|[pqsn])?[-_. \[#]*([0-9]{1,4}))([^0-9].*)?$")
});
/// A date, or a range such as `0001-0100`.
static DATE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^([0-9]+[-_.][0-9]+[-_.][0-9]|[0-9]+-[0-9]+$|20[123][0-9]$)"));
static GENERIC: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?i-u)(solutions?|submission|main|index|lib|mod|answer|code|src)[-_ ]?[0-9]{0,2}$")
});
/// What people and plugins put after a title: a language, or a word for another try.
static SUFFIX: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i-u)[-_. ](golang|python3?|solution|v[0-9]|\([0-9]+\))$|(?-i:Solution)$")
});
static OTHER_SITE_NAME: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r"^(?i-u)(lint[-_ ]?[0-9]|({OTHER_SITES})($|[-_ .0-9]))"
    ))
});
static OTHER_SITE_LINK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r"(?-u)({OTHER_SITES})\.[a-z]+/(problem|challenge|contest|kata|question)"
    ))
});
static LINK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(leetcode(-cn)?\.(com|cn)|neetcode\.io)(/[a-z0-9/-]*)?/problems/[A-Za-z0-9-]+")
});
static SEE_ALSO: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i-u)\b(similar|related|also|like|compare|same as|follow[- ]?up)\b")
});
static HEADER: LazyLock<Regex> = LazyLock::new(|| pattern(r"@lc app=[a-z.]+ id=([0-9]+)"));

/// The name of a file, or of the folder that it is in.
#[derive(Default)]
pub struct Name {
    /// As it is written.
    pub whole: String,
    /// What follows the number, or the whole if there is none. It is empty if it has no letter.
    pub title: String,
    pub number: Option<u32>,
    /// The number cannot be a day or a count of tries, as in `LC7` and `0007`.
    pub is_problem_number: bool,
}

pub struct Clues<'a> {
    /// The file's or, if that is a word such as `solution`, its folder's.
    pub name: Name,
    /// That of the folder above.
    pub folder: Name,
    /// The folder of a submission that NeetCode synced.
    pub neetcode_slug: Option<String>,
    /// The public number, from the header of an editor's plugin.
    pub header_number: Option<u32>,
    pub links: Vec<&'a str>,
    pub is_named_for_another_site: bool,
    pub links_to_another_site: bool,
}

impl<'a> Clues<'a> {
    /// `path` is within the folder, whose own name counts for the files directly in it.
    pub fn new(folder_name: &str, path: &Path, text: &'a str) -> Self {
        let parts = path.parent().into_iter().flatten().chain(path.file_stem());
        let parts = Vec::from_iter(parts.map(|part| part.to_string_lossy()));
        let innermost = parts.iter().rev().map(|part| &**part).chain([folder_name]);
        let named = innermost.skip(usize::from(is_in_a_series(path)));
        let named = Vec::from_iter(named.filter(|part| !GENERIC.is_match(part)).take(2));
        let header = HEADER.captures(text);
        Self {
            name: named.first().map(|it| Name::of(it)).unwrap_or_default(),
            folder: named.get(1).map(|it| Name::of(it)).unwrap_or_default(),
            neetcode_slug: (named.first().filter(|_| is_neetcode_submission(path)))
                .map(|slug| (*slug).to_owned()),
            header_number: header.and_then(|header| header[1].parse().ok()),
            links: text.lines().flat_map(own_links).collect(),
            is_named_for_another_site: parts.iter().any(|part| OTHER_SITE_NAME.is_match(part)),
            links_to_another_site: OTHER_SITE_LINK.is_match(text),
        }
    }
}

/// The links to problems in a line, unless it brings them in as others than the file's own.
fn own_links(line: &str) -> impl Iterator<Item = &str> {
    let links = LINK.find_iter(line);
    let own = links.filter(|link| !SEE_ALSO.is_match(&line[..link.start()]));
    own.map(|link| link.as_str())
}

impl Name {
    fn of(whole: &str) -> Self {
        let numbered = NUMBERED.captures(whole).filter(|_| !DATE.is_match(whole));
        let mut name = Self {
            whole: whole.to_owned(),
            title: whole.to_owned(),
            ..Self::default()
        };
        if let Some(parts) = numbered {
            let rest = parts.get(3).map_or("", |rest| rest.as_str());
            name.title = rest
                .trim_start_matches(['-', '_', '.', ' ', ']'])
                .to_owned();
            name.number = parts[2].parse().ok();
            let prefix = parts.get(1).map_or("", |prefix| prefix.as_str());
            name.is_problem_number = prefix.starts_with(['l', 'L'])
                || parts[2].len() > 2
                || name.number > Some(LAST_DAY);
        }
        name.title = SUFFIX.replace(&name.title, "").into_owned();
        if !name.title.contains(char::is_alphabetic) {
            name.title.clear();
        }
        name
    }

    /// The titles that it may be. In `3sum` and `01-matrix` the number is a part of the title.
    pub fn titles(&self) -> impl Iterator<Item = &str> {
        let titles = [&self.title, &self.whole].into_iter();
        titles.filter(|_| !self.title.is_empty()).map(|it| &**it)
    }
}
