//! What each field of the form asks, offers and shows.

use crate::config::{Config, Key, as_typed};
use crate::lang::{self, Language};
use crate::level::Level;
use crate::lists::built_in_lists;
use crate::practice::Practice;
use crate::text::count;

const WHOLE_CATALOGUE: &str = "The whole catalogue";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Language,
    Minutes,
    Date,
    Level,
    List,
    Goals,
    Import,
}

pub struct Choice {
    /// The setting's value as typed. `None` for a choice in which the learner types it.
    pub value: Option<String>,
    pub label: String,
    pub meaning: String,
}

impl Field {
    pub const ALL: [Self; 7] = [
        Self::Language,
        Self::Minutes,
        Self::Date,
        Self::Level,
        Self::List,
        Self::Goals,
        Self::Import,
    ];

    pub fn key(self) -> Option<Key> {
        Some(match self {
            Self::Language => Key::Language,
            Self::Minutes => Key::Minutes,
            Self::Date => Key::InterviewDate,
            Self::Level => Key::Level,
            Self::List => Key::List,
            Self::Goals => Key::Goals,
            Self::Import => return None,
        })
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Language => "Language",
            Self::Minutes => "Minutes a day",
            Self::Date => "Interview",
            Self::Level => "Level",
            Self::List => "List",
            Self::Goals => "Goals",
            Self::Import => "Old solutions",
        }
    }

    pub fn question(self) -> &'static str {
        match self {
            Self::Language => "Which language will you write in?",
            Self::Minutes => "How many minutes a day?",
            Self::Date => "When is your interview, if you have one? (YYYY-MM-DD)",
            Self::Level => "How well do you know algorithms?",
            Self::List => "Which problems do you want to cover?",
            Self::Goals => "Which problems do you most want to be able to solve?",
            Self::Import => "Do you have a folder of solutions that you wrote before?",
        }
    }

    pub fn explanation(self) -> &'static str {
        match self {
            Self::Language => {
                "Each day etude picks a few drills. You write them from memory in your own editor, \
                 and each one comes back just before you would forget it."
            }
            Self::Minutes => "Each day's plan is made to fit. You can always ask for one more.",
            Self::Date => "The plan then works towards that day.",
            Self::Level => "This is only a start. Your attempts soon adjust it, topic by topic.",
            Self::List => "",
            Self::Goals => {
                "Give LeetCode numbers or titles, with commas between them. They come first, with \
                 what leads to them."
            }
            Self::Import => {
                "etude runs and grades them, and those that pass count as solved once. Your files \
                 are not changed."
            }
        }
    }

    /// Empty for a field that is only typed.
    pub fn choices(self, installed: &[&'static dyn Language]) -> Vec<Choice> {
        let choice = |value: &str, label: &str, meaning: &str| Choice {
            value: Some(value.to_owned()),
            label: label.to_owned(),
            meaning: meaning.to_owned(),
        };
        match self {
            Self::Language => {
                let languages = installed.iter().map(|language| language.about());
                Vec::from_iter(languages.map(|it| choice(it.name, it.title, "")))
            }
            Self::Level => {
                Vec::from(Level::ALL.map(|it| choice(it.name(), it.name(), meaning(it))))
            }
            Self::List => {
                let mut choices = vec![choice("", WHOLE_CATALOGUE, "")];
                choices.extend(built_in_lists().iter().map(|list| {
                    // What follows a comma is a subtitle, which the column has no room for.
                    let title = list.title.split(',').next().unwrap_or(list.title);
                    choice(list.id, title, &count(list.numbers.len(), "problem"))
                }));
                choices.push(Choice {
                    value: None,
                    ..choice(
                        "",
                        "A file of your own",
                        "CSV, Markdown or one problem a line",
                    )
                });
                choices
            }
            _ => Vec::new(),
        }
    }

    /// The setting as it would be typed.
    pub fn saved_text(self, config: &Config) -> String {
        let value = self.key().map(|key| config.json_value(key));
        as_typed(&value.unwrap_or_default())
    }

    /// The setting in words.
    pub fn value(self, config: &Config, practice: &Practice) -> String {
        let saved = self.saved_text(config);
        match self {
            Self::Language => lang::find(&saved).map_or(saved, |it| it.about().title.to_owned()),
            Self::List => (practice.list()).map_or(WHOLE_CATALOGUE.to_owned(), |list| list.title),
            _ if saved.is_empty() => "none".to_owned(),
            _ => saved.replace(',', ", "),
        }
    }
}

fn meaning(level: Level) -> &'static str {
    match level {
        Level::New => "I have not learned them yet. Teach me one piece at a time.",
        Level::Rusty => "I knew them once. Refresh the pieces, then give me problems.",
        Level::Strong => "I solve most medium problems. Go straight to whole problems.",
    }
}
