//! The settings' names, and what each accepts.

use std::fmt;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use toml_edit::{Item, Value};

use super::Config;
use super::date::parse_date;
use crate::lang;
use crate::level::Level;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Language,
    Minutes,
    InterviewDate,
    Level,
    List,
    Goals,
    Retention,
    Focus,
    Editor,
    SyncFolder,
    /// The compiler or interpreter of the language with this full name.
    Command(&'static str),
}

const MINUTES: RangeInclusive<u32> = 1..=1440;
/// Below this range little is remembered, and above it everything is due every day.
const RETENTION: RangeInclusive<f64> = 0.7..=0.99;

impl Key {
    /// Every key except those in the table `commands`.
    pub const TOP_LEVEL: [Self; 10] = [
        Self::Language,
        Self::Minutes,
        Self::InterviewDate,
        Self::Level,
        Self::List,
        Self::Goals,
        Self::Retention,
        Self::Focus,
        Self::Editor,
        Self::SyncFolder,
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        let commands = lang::names().map(Self::Command);
        Self::TOP_LEVEL.into_iter().chain(commands)
    }

    /// The key with this name. The error suggests the nearest one.
    pub fn named(name: &str) -> Result<Self> {
        if let Some(key) = Self::all().find(|key| key.to_string() == name) {
            return Ok(key);
        }
        let similarity = |key: &Self| strsim::jaro_winkler(name, &key.to_string());
        let nearest = Self::all().max_by(|a, b| similarity(a).total_cmp(&similarity(b)));
        let by_extension = name.strip_prefix("commands.").and_then(language);
        match by_extension
            .map(Self::Command)
            .or(nearest.filter(|key| similarity(key) > 0.75))
        {
            Some(key) => bail!("there is no setting `{name}`; the nearest is `{key}`"),
            None => {
                let keys = Self::TOP_LEVEL.map(|key| key.to_string()).join(", ");
                bail!("there is no setting `{name}`; there are {keys} and commands.LANGUAGE")
            }
        }
    }

    /// A valid value, as typed on the command line.
    pub(super) fn example(self) -> &'static str {
        match self {
            Self::Language => "python",
            Self::Minutes => "30",
            Self::InterviewDate => "YYYY-MM-DD",
            Self::Level => "rusty",
            Self::List => "blind75",
            Self::Goals => "open-the-lock,864",
            Self::Retention => "0.9",
            Self::Focus => "search,graphs",
            Self::Editor => "vim",
            Self::SyncFolder => "FOLDER",
            Self::Command(_) => "PROGRAM",
        }
    }

    /// Puts the default into `config`, without saving it.
    pub(super) fn reset(self, config: &mut Config) {
        let default = Config::default();
        match self {
            Self::Language => config.language = default.language,
            Self::Minutes => config.minutes = default.minutes,
            Self::InterviewDate => config.interview_date = default.interview_date,
            Self::Level => config.level = default.level,
            Self::List => config.list = default.list,
            Self::Goals => config.goals = default.goals,
            Self::Retention => config.retention = default.retention,
            Self::Focus => config.focus = default.focus,
            Self::Editor => config.editor = default.editor,
            Self::SyncFolder => config.sync_folder = default.sync_folder,
            Self::Command(name) => drop(config.commands.remove(name)),
        }
    }

    /// Turns what was typed on the command line into a checked value for the file.
    pub(super) fn value(self, typed: &str) -> Result<Value> {
        let value = match self {
            Self::Language => language(typed).unwrap_or(typed).into(),
            Self::Minutes | Self::Retention => typed
                .parse()
                .unwrap_or_else(|_| typed.parse::<f64>().map_or(typed.into(), Value::from)),
            Self::InterviewDate => {
                let date = parse_date(typed).map_err(|error| anyhow!("`{self}` {error}"))?;
                date.to_string().into()
            }
            Self::Level => Level::named(typed).map_or(typed, |it| it.name()).into(),
            Self::Focus | Self::Goals => words(typed).collect(),
            Self::SyncFolder if !typed.is_empty() && !typed.starts_with('~') => {
                std::path::absolute(typed)?.display().to_string().into()
            }
            _ => typed.into(),
        };
        self.apply(&Item::Value(value.clone()), &mut Config::default())?;
        Ok(value)
    }

    /// Checks an item of the file and puts it into `config`.
    pub(super) fn apply(self, item: &Item, config: &mut Config) -> Result<()> {
        self.try_apply(item, config).ok_or_else(|| {
            let found = match item.as_value() {
                Some(value) => value.clone().decorated("", "").to_string(),
                None => "a table".to_owned(),
            };
            anyhow!("`{self}` must be {}, not {found}", self.expected_value())
        })
    }

    /// Like `apply`, but gives `None` for an invalid value.
    fn try_apply(self, item: &Item, config: &mut Config) -> Option<()> {
        match self {
            Self::Language => config.language = Some(language(item.as_str()?)?.to_owned()),
            Self::Minutes => {
                let minutes = item.as_integer()?.try_into().ok();
                config.minutes = minutes.filter(|minutes| MINUTES.contains(minutes))?;
            }
            Self::InterviewDate => {
                config.interview_date = Some(parse_date(&date_text(item)?).ok()?)
            }
            Self::Retention => {
                config.retention = item.as_float().filter(|share| RETENTION.contains(share))?;
            }
            Self::Level => config.level = Level::named(item.as_str()?)?,
            Self::List => config.list = Some(item.as_str().filter(|it| !it.is_empty())?.to_owned()),
            Self::Goals => config.goals = names(item)?,
            Self::Focus => config.focus = names(item)?,
            Self::Editor => config.editor = Some(command_line(item)?),
            Self::SyncFolder => config.sync_folder = Some(expand_home(item.as_str()?)?),
            Self::Command(name) => {
                config.commands.insert(name.to_owned(), command_line(item)?);
            }
        }
        Some(())
    }

    fn expected_value(self) -> String {
        match self {
            Self::Language => format!("one of {}", Vec::from_iter(lang::names()).join(", ")),
            Self::Minutes => format!(
                "a whole number from {} to {}",
                MINUTES.start(),
                MINUTES.end()
            ),
            Self::InterviewDate => "a date, YYYY-MM-DD".to_owned(),
            Self::Retention => {
                format!("a number from {} to {}", RETENTION.start(), RETENTION.end())
            }
            Self::Level => format!("one of {}", Level::ALL.map(Level::name).join(", ")),
            Self::List => "the id of a built-in list, or the path of a file".to_owned(),
            Self::Goals => "a list of drills".to_owned(),
            Self::Focus => "a list of topics".to_owned(),
            Self::Editor | Self::Command(_) => "a command line with its quotes closed".to_owned(),
            Self::SyncFolder => "the path of a folder".to_owned(),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Language => "language",
            Self::Minutes => "minutes",
            Self::InterviewDate => "interview_date",
            Self::Level => "level",
            Self::List => "list",
            Self::Goals => "goals",
            Self::Retention => "retention",
            Self::Focus => "focus",
            Self::Editor => "editor",
            Self::SyncFolder => "sync_folder",
            Self::Command(language) => return write!(out, "commands.{language}"),
        })
    }
}

fn language(name: &str) -> Option<&'static str> {
    lang::find(name).ok().map(|language| language.about().name)
}

/// The text of a quoted date, or of one of TOML's own, since both are natural to write.
fn date_text(item: &Item) -> Option<String> {
    match item.as_datetime() {
        Some(date) => Some(date.to_string()),
        None => item.as_str().map(str::to_owned),
    }
}

/// A list of names, or text with commas between them. A LeetCode number needs no quotes.
fn names(item: &Item) -> Option<Vec<String>> {
    let name = |value: &Value| match value.as_integer() {
        Some(number) => Some(number.to_string()),
        None => value.as_str().map(str::to_owned),
    };
    match item.as_value()? {
        Value::Array(list) => list.iter().map(name).collect(),
        one => Some(words(&name(one)?).map(str::to_owned).collect()),
    }
}

/// The items of a list as typed, with commas or spaces between.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ' ']).filter(|word| !word.is_empty())
}

fn command_line(item: &Item) -> Option<String> {
    let line = item.as_str()?;
    (!shlex::split(line)?.is_empty()).then(|| line.to_owned())
}

/// The path, with a leading `~` replaced by the home folder. `None` if it is empty.
pub fn expand_home(text: &str) -> Option<PathBuf> {
    match Path::new(text).strip_prefix("~") {
        Ok(rest) => Some(etcetera::home_dir().ok()?.join(rest)),
        Err(_) => (!text.is_empty()).then(|| text.into()),
    }
}
