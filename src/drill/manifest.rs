//! `drill.toml`: all that a drill says about itself.

use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Json, Rule, Signature};

/// The newest version of the drill format. A manifest that gives none is in format 1.
pub const FORMAT: u32 = 1;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    /// The catalogue checks it before it reads the rest.
    #[serde(rename = "format")]
    _format: Option<u32>,
    pub title: String,
    #[serde(default)]
    pub kind: Kind,
    /// The usual names of its technique. A quiz shows the first.
    #[serde(default)]
    pub also_called: Vec<String>,
    /// The ids of the primers that its lesson assumes, in the order to read them.
    #[serde(default)]
    pub primers: Vec<String>,
    pub leetcode: Option<u32>,
    pub difficulty: Option<Difficulty>,
    #[serde(deserialize_with = "parse_signature")]
    pub signature: Signature,
    pub par_minutes: u32,
    /// The ids of the blocks that this drill is built from.
    #[serde(default)]
    pub requires: Vec<String>,
    /// The target, such as `O(m·n)`.
    pub complexity: Option<String>,
    /// What the statement requires of the code.
    #[serde(default)]
    pub rules: Vec<Rule>,
    /// What an interviewer would ask for next. Missing one costs nothing.
    #[serde(default)]
    pub follow_ups: Vec<Rule>,
    #[serde(default)]
    pub order: Order,
    /// Whether right code draws its answers at random, so that only the drill's `check` can judge them.
    #[serde(default)]
    pub random: bool,
    pub statement: String,
    /// The limits that etude can read and check, in the forms that `docs/drills.md` lists.
    #[serde(default)]
    pub constraints: Vec<String>,
    /// The other limits, in free words. Only the drill's own `valid` checks them.
    #[serde(default, alias = "limits")]
    pub guarantees: Vec<String>,
    /// From a nudge to nearly the answer.
    #[serde(default)]
    pub hints: Vec<String>,
    /// For a drill that has no `lesson.toml`.
    #[serde(default)]
    pub lesson: String,
    pub examples: Vec<Example>,
    #[serde(default)]
    pub edge_cases: Vec<EdgeCase>,
    /// Those of `drill.toml`. The catalogue adds those of the drill's `mistakes/` folder.
    #[serde(default)]
    pub mistakes: Vec<Mistake>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Block,
    #[default]
    Problem,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// Whether the order of a list answer matters.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    #[default]
    Exact,
    /// The outer list may come in any order.
    Any,
    /// So may each inner list.
    AnyNested,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Example {
    #[serde(deserialize_with = "parse_args")]
    pub args: Json,
    #[serde(deserialize_with = "parse_answer")]
    pub answer: Json,
    pub why: Option<String>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EdgeCase {
    pub name: String,
    #[serde(deserialize_with = "parse_args")]
    pub args: Json,
    #[serde(deserialize_with = "parse_answer")]
    pub answer: Json,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    pub id: String,
    /// Shown during an attempt, so it teaches without giving the solution away.
    pub says: String,
    /// The block to revisit.
    pub block: String,
    /// A small input that exposes it, tried in every check. A merely slow mistake has none.
    #[serde(default, deserialize_with = "parse_optional_args")]
    pub args: Option<Json>,
    /// The ways in which people make it, for a mistake that has no file of its own.
    #[serde(default)]
    pub variants: Vec<Edits>,
    /// Shown as the diff in place of the first variant.
    pub in_python: Option<Edits>,
}

/// Pairs of text to find, exactly once, in `solution.py`, and its replacement.
pub type Edits = Vec<(String, String)>;

impl Mistake {
    /// Whether it gives right answers too slowly. Only a large case that `exposes` it names it.
    pub fn is_slow(&self) -> bool {
        self.args.is_none() && self.variants.is_empty()
    }
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

impl Manifest {
    /// For a problem that etude has no drill for. Nothing is built from its signature.
    pub fn unjudged(
        title: String,
        leetcode: Option<u32>,
        difficulty: Option<Difficulty>,
        par_minutes: u32,
    ) -> Self {
        Self {
            _format: None,
            title,
            kind: Kind::Problem,
            also_called: Vec::new(),
            primers: Vec::new(),
            leetcode,
            difficulty,
            signature: ("unjudged(n: int) -> int".parse()).expect("it is a valid signature"),
            par_minutes,
            requires: Vec::new(),
            complexity: None,
            rules: Vec::new(),
            follow_ups: Vec::new(),
            order: Order::Exact,
            random: false,
            statement: String::new(),
            constraints: Vec::new(),
            guarantees: Vec::new(),
            hints: Vec::new(),
            lesson: String::new(),
            examples: Vec::new(),
            edge_cases: Vec::new(),
            mistakes: Vec::new(),
        }
    }

    /// The lines that a statement shows.
    pub fn limits(&self) -> Vec<&str> {
        let lines = self.constraints.iter().chain(&self.guarantees);
        lines.map(String::as_str).collect()
    }

    pub fn mistake(&self, id: &str) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.id == id)
    }
}

fn parse_signature<'de, D: Deserializer<'de>>(input: D) -> Result<Signature, D::Error> {
    let text = String::deserialize(input)?;
    text.parse().map_err(de::Error::custom)
}

/// Values are JSON inside a string, because TOML has no `null`. Commas part the arguments.
fn parse_args<'de, D: Deserializer<'de>>(input: D) -> Result<Json, D::Error> {
    let text = String::deserialize(input)?;
    Json::parse(&format!("[{text}]")).map_err(|error| {
        de::Error::custom(format!("write JSON values with commas between: {error}"))
    })
}

fn parse_optional_args<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Json>, D::Error> {
    parse_args(input).map(Some)
}

fn parse_answer<'de, D: Deserializer<'de>>(input: D) -> Result<Json, D::Error> {
    let text = String::deserialize(input)?;
    Json::parse(&text).map_err(|error| de::Error::custom(format!("write one JSON value: {error}")))
}
