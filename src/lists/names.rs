//! Finds a problem by any name that people give it.

use std::collections::HashMap;

use heck::ToKebabCase;

use super::problem::{Problem, slug_of};
use crate::catalogue::Catalogue;
use crate::drill::Kind;

/// The bytes from the host of a link to its `/problems/`, with room for the name of a contest.
const MAX_LINK_START: usize = 80;

/// The problems that etude knows of: the catalogue's, and any that a list has added.
pub struct Names {
    problems: Vec<Problem>,
    numbers: HashMap<u32, usize>,
    /// By the `letters` of each id, slug and title.
    names: HashMap<String, usize>,
}

/// What a link to a problem's page names.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Link {
    LeetCode(String),
    NeetCode(String),
}

impl Names {
    pub fn new(catalogue: &Catalogue) -> Self {
        let mut names = Self {
            problems: Vec::new(),
            numbers: HashMap::new(),
            names: HashMap::new(),
        };
        let drills = catalogue.drills().iter();
        let drills = drills.filter(|drill| drill.outline().kind == Kind::Problem);
        for problem in drills.map(Problem::of_drill) {
            names.add(problem);
        }
        for (number, slug) in slugs(include_str!("data/other-names.tsv")) {
            if let Some(&index) = names.numbers.get(&number) {
                names.names.entry(letters(slug)).or_insert(index);
            }
        }
        names
    }

    /// Adds those of the problems that are not known yet.
    pub fn extend(&mut self, problems: impl IntoIterator<Item = Problem>) {
        for problem in problems {
            let by_number = problem.number.and_then(|number| self.by_number(number));
            if by_number.or(self.by_slug(&problem.id)).is_none() {
                self.add(problem);
            }
        }
    }

    /// The problem that a link, a LeetCode number, a slug or a title names. Case, spaces and
    /// punctuation do not matter, and LeetCode's former slugs work. Blocks are not found.
    pub fn find(&self, name: &str) -> Option<&Problem> {
        if let Some(link) = Link::first_in(name) {
            return self.by_link(&link);
        }
        match name.trim().parse() {
            Ok(number) => self.by_number(number),
            Err(_) => self.by_title(name),
        }
    }

    pub fn by_number(&self, number: u32) -> Option<&Problem> {
        Some(&self.problems[*self.numbers.get(&number)?])
    }

    /// By a drill's id, or a present or former LeetCode slug.
    pub fn by_slug(&self, slug: &str) -> Option<&Problem> {
        Some(&self.problems[*self.names.get(&letters(slug))?])
    }

    /// NeetCode has slugs of its own for many problems, and LeetCode's for the rest.
    pub fn by_neetcode_slug(&self, slug: &str) -> Option<&Problem> {
        match slugs(include_str!("data/neetcode.tsv")).find(|(_, own)| *own == slug) {
            Some((number, _)) => self.by_number(number),
            None => self.by_slug(slug),
        }
    }

    /// As `by_slug`, but also without articles and "and", with `BST` written out or not, and with `2` for `II`.
    pub fn by_title(&self, title: &str) -> Option<&Problem> {
        self.by_slug(title).or_else(|| {
            let wanted = Some(main_words(title)).filter(|words| !words.is_empty())?;
            Some(&self.problems[*self.names.get(&wanted)?])
        })
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub(super) fn by_link(&self, link: &Link) -> Option<&Problem> {
        match link {
            Link::LeetCode(slug) => self.by_slug(slug),
            Link::NeetCode(slug) => self.by_neetcode_slug(slug),
        }
    }

    fn add(&mut self, problem: Problem) {
        let index = self.problems.len();
        let title = &problem.title;
        for name in [letters(&problem.id), letters(title), main_words(title)] {
            if !name.is_empty() {
                self.names.entry(name).or_insert(index);
            }
        }
        if let Some(number) = problem.number {
            self.numbers.entry(number).or_insert(index);
        }
        self.problems.push(problem);
    }
}

impl Link {
    /// The first link in the text that leads to a problem, or to a page under one.
    pub fn first_in(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        text.match_indices("/problems/").find_map(|(at, mark)| {
            let is_slug = |c: char| c.is_ascii_alphanumeric() || c == '-';
            let slug = slug_of(text[at + mark.len()..].split(|c| !is_slug(c)).next()?)?;
            let before = &text[text.floor_char_boundary(at.saturating_sub(MAX_LINK_START))..at];
            let address = before.rsplit([' ', '(', '"', ',', '\t']).next()?;
            let is_at = |host| address.contains(host);
            if is_at("leetcode.com") || is_at("leetcode.cn") || is_at("leetcode-cn.com") {
                Some(Self::LeetCode(slug))
            } else {
                is_at("neetcode.io").then_some(Self::NeetCode(slug))
            }
        })
    }
}

fn slugs(table: &'static str) -> impl Iterator<Item = (u32, &'static str)> {
    super::rows(table).filter_map(|cells| Some((cells[0].parse().ok()?, cells[1])))
}

/// The letters and digits alone, in lower case.
pub(super) fn letters(name: &str) -> String {
    name.to_lowercase()
        .replace(|c: char| !c.is_alphanumeric(), "")
}

/// The `letters` of a title, without what people vary when they write it from memory.
fn main_words(title: &str) -> String {
    let words = title.to_kebab_case();
    let words = words.split('-').map(|word| match word {
        "a" | "an" | "and" | "the" => "",
        "bst" => "binarysearchtree",
        "2" => "ii",
        "3" => "iii",
        "4" => "iv",
        _ => word,
    });
    words.collect()
}
