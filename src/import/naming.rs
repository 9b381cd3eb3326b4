//! Weighs a file's clues. Slugs, headers and links come before any number, since most exporters write
//! LeetCode's internal id where the public number would be.
//!
//! A file that is named for a problem can be called wrong, so a clue that is in doubt names nothing.

use super::clues::{Clues, Name};
use crate::lists::{Names, Problem};

const UNKNOWN: &str = "etude does not know this problem";
const ANOTHER_SITE: &str = "it is from another site";

pub enum Named<'n> {
    /// The first is the one that the file is about. It links to any others.
    Problems(Vec<&'n Problem>),
    /// Only the names of its functions can tell.
    Unsure,
    /// It is no problem that etude knows, for this reason.
    Other(&'static str),
}

/// `defines` says whether the file has the functions of a problem's drill.
pub fn name<'n>(clues: &Clues, names: &'n Names, defines: &dyn Fn(&Problem) -> bool) -> Named<'n> {
    let known = |problem: Option<&'n Problem>| {
        problem.map_or(Named::Other(UNKNOWN), |it| Named::Problems(vec![it]))
    };
    if clues.is_named_for_another_site {
        return Named::Other(ANOTHER_SITE);
    }
    if let Some(slug) = &clues.neetcode_slug {
        // Course exercises lie beside the problems, with names such as `binarySearch`.
        let is_slug = !slug.contains(char::is_uppercase);
        return known(names.by_neetcode_slug(slug).filter(|_| is_slug));
    }
    if let Some(problem) = by_numbered_slug(clues, names) {
        return known(Some(problem));
    }
    if let Some(number) = clues.header_number {
        return known(names.by_number(number));
    }
    // A title without a number may be that of a textbook's algorithm.
    let titled = by_title(&clues.name, names).filter(|it| defines(it) || !it.judged);
    let linked = Vec::from_iter(clues.links.iter().map(|link| names.find(link)));
    match (linked.first(), titled) {
        (Some(_), Some(titled)) if linked.contains(&Some(titled)) => known(Some(titled)),
        (Some(Some(_)), Some(_)) => Named::Unsure,
        (Some(Some(_)), None) => Named::Problems(linked.into_iter().flatten().collect()),
        (Some(None), _) => Named::Other(UNKNOWN),
        (None, _) if clues.links_to_another_site => Named::Other(ANOTHER_SITE),
        (None, Some(titled)) => known(Some(titled)),
        (None, None) => by_number(clues, names, defines),
    }
}

/// The folder of a topic may have a number and a problem's title too, as in `05 Binary Search`.
fn by_numbered_slug<'n>(clues: &Clues, names: &'n Names) -> Option<&'n Problem> {
    let Clues { name, folder, .. } = clues;
    if name.number.is_some() && !name.title.is_empty() {
        return by_title(name, names);
    }
    by_title(folder, names).filter(|_| folder.is_problem_number)
}

fn by_title<'n>(name: &Name, names: &'n Names) -> Option<&'n Problem> {
    name.titles().find_map(|title| {
        // `house_robber_2` may be a second try at House Robber, and not House Robber II.
        let may_count_tries = title.ends_with(|last: char| last.is_ascii_digit());
        let loosely = || names.by_title(title).filter(|_| !may_count_tries);
        names.by_neetcode_slug(title).or_else(loosely)
    })
}

/// A number names a drill only where the file has nothing else in its name, and has that function.
fn by_number<'n>(clues: &Clues, names: &'n Names, defines: &dyn Fn(&Problem) -> bool) -> Named<'n> {
    let repeats_folder = clues.name.number.is_none() && clues.name.title == clues.folder.title;
    let name = if repeats_folder {
        &clues.folder
    } else {
        &clues.name
    };
    let Some(number) = name.number.filter(|_| name.is_problem_number) else {
        return Named::Unsure;
    };
    match (names.by_number(number), name.title.is_empty()) {
        (Some(problem), true) if defines(problem) || !problem.judged => {
            Named::Problems(vec![problem])
        }
        (Some(problem), is_bare) if is_bare || defines(problem) => Named::Unsure,
        _ => Named::Other(UNKNOWN),
    }
}
