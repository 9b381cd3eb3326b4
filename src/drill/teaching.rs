//! `lesson.toml`: what a drill teaches. Neither the judge nor the scheduler needs it, so it is read only when
//! it is shown.

use serde::{Deserialize, Serialize};

use super::manifest::Example;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Teaching {
    pub lesson: String,
    /// The input that the lesson's figures are made from.
    pub worked: Option<Example>,
    /// The solution in words, for a guided attempt.
    pub steps: Vec<String>,
    /// From the brute force to the best.
    pub approaches: Vec<Approach>,
    /// What an interviewer would ask next.
    pub follow_up: Option<String>,
    pub quiz: Option<Quiz>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Approach {
    pub id: String,
    pub title: String,
    pub time: String,
    pub space: String,
    pub text: String,
    /// Whether the model solutions take this approach.
    #[serde(default)]
    pub model: bool,
}

/// Every option is listed as right or as wrong, so no answer is marked wrong for being unforeseen.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quiz {
    /// The ids of the blocks that are a right answer, best first.
    pub blocks: Vec<String>,
    pub not_blocks: Vec<String>,
    pub why: String,
    /// What the letters in the times stand for.
    pub sizes: String,
    pub times: Vec<String>,
    pub not_times: Vec<String>,
    pub why_time: String,
}
