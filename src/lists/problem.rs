//! A problem that a list can name, whether or not etude has a drill for it.

use crate::catalogue::Drill;
use crate::drill::{Difficulty, Manifest};

/// The topic of a problem whose list does not give one.
const NO_TOPIC: &str = "other";
/// LeetCode's longest slugs and titles have under 100 characters.
pub(super) const MAX_NAME_CHARS: usize = 120;

#[derive(Debug, Clone, PartialEq)]
pub struct Problem {
    /// What its records name it by: its drill's id, or else its slug, or else its number. It is safe
    /// as a folder's name.
    pub id: String,
    pub number: Option<u32>,
    /// The name in its LeetCode link.
    pub slug: Option<String>,
    pub title: String,
    pub topic: String,
    pub tier: Option<Difficulty>,
    /// Whether the catalogue has a drill for it.
    pub judged: bool,
}

impl Problem {
    pub(super) fn of_drill(drill: &Drill) -> Self {
        let outline = drill.outline();
        Self {
            id: drill.id.clone(),
            number: outline.leetcode,
            slug: outline.leetcode.and_then(|_| slug_of(&outline.title)),
            title: outline.title.clone(),
            topic: drill.topic.clone(),
            tier: outline.difficulty,
            judged: true,
        }
    }

    /// A problem of which nothing is known but its slug or its number. `None` if it has neither.
    pub fn unknown(slug: Option<&str>, number: Option<u32>) -> Option<Self> {
        let slug = slug.and_then(slug_of);
        let id = (slug.clone()).or_else(|| Some(number?.to_string()))?;
        Some(Self {
            title: match &slug {
                Some(slug) => title_of(slug),
                None => format!("LeetCode {id}"),
            },
            id,
            number,
            slug,
            topic: NO_TOPIC.to_owned(),
            tier: None,
            judged: false,
        })
    }

    /// Whether its title, in a list, more often stands for the topic of the same name.
    pub(super) fn is_named_like_a_topic(&self) -> bool {
        self.id == "binary-search"
    }

    /// What is practised in place of a real drill.
    pub fn unjudged_drill(&self) -> Drill {
        let link = match &self.slug {
            Some(slug) => format!("https://leetcode.com/problems/{slug}/"),
            None => format!("https://leetcode.com/problemset/?search={}", self.id),
        };
        let (title, par) = (self.title.clone(), self.typical_par_minutes());
        let manifest = Manifest::unjudged(title, self.number, self.tier, par);
        Drill::unjudged(&self.id, &self.topic, manifest, link)
    }

    /// The median par of the built-in drills of its tier. An unknown tier counts as medium.
    pub fn typical_par_minutes(&self) -> u32 {
        match self.tier {
            Some(Difficulty::Easy) => 6,
            Some(Difficulty::Medium) | None => 14,
            Some(Difficulty::Hard) => 20,
        }
    }
}

/// The slug that LeetCode makes of a title: `Pow(x, n)` gives `powx-n`. A slug gives itself.
pub(super) fn slug_of(title: &str) -> Option<String> {
    let words = title.split([' ', '-']).map(|word| {
        let letters = word.chars().filter(char::is_ascii_alphanumeric);
        letters.collect::<String>().to_ascii_lowercase()
    });
    let slug = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
    let has_letter = slug.contains(|c: char| c.is_ascii_alphabetic());
    (has_letter && slug.len() <= MAX_NAME_CHARS).then_some(slug)
}

fn title_of(slug: &str) -> String {
    let words = slug.split('-').enumerate().map(|(index, word)| match word {
        "i" | "ii" | "iii" | "iv" | "bst" => word.to_uppercase(),
        "a" | "an" | "and" | "by" | "for" | "in" | "of" | "the" | "to" | "with" if index > 0 => {
            word.to_owned()
        }
        _ => word[..1].to_uppercase() + &word[1..],
    });
    Vec::from_iter(words).join(" ")
}

/// The tier that a word such as `HARD` or `Med.` stands for.
pub(super) fn tier_of(word: &str) -> Option<Difficulty> {
    let word = word.trim_matches(|c: char| !c.is_alphanumeric());
    match word.to_lowercase().as_str() {
        "easy" => Some(Difficulty::Easy),
        "medium" | "med" => Some(Difficulty::Medium),
        "hard" => Some(Difficulty::Hard),
        _ => None,
    }
}
