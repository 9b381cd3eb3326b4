//! The few facts about a drill that every plan and every search needs. The build script works them out
//! for the built-in drills, since parsing all their manifests would take most of a command's time.

use serde::Deserialize;

use super::{Difficulty, Kind, Manifest, Teaching};
use crate::text::is_same_name;

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Outline {
    pub title: String,
    pub kind: Kind,
    pub leetcode: Option<u32>,
    pub difficulty: Option<Difficulty>,
    pub par_minutes: u32,
    pub requires: Vec<String>,
    pub also_called: Vec<String>,
    pub primers: Vec<String>,
    pub hints: u32,
    /// The id of each known mistake, with the id of its block.
    pub mistakes: Vec<(String, String)>,
    pub has_steps: bool,
    pub has_quiz: bool,
}

impl Outline {
    pub fn of(manifest: &Manifest, teaching: &Teaching) -> Self {
        let mistakes = manifest.mistakes.iter();
        Self {
            title: manifest.title.clone(),
            kind: manifest.kind,
            leetcode: manifest.leetcode,
            difficulty: manifest.difficulty,
            par_minutes: manifest.par_minutes,
            requires: manifest.requires.clone(),
            also_called: manifest.also_called.clone(),
            primers: manifest.primers.clone(),
            hints: manifest.hints.len() as u32,
            mistakes: mistakes
                .map(|it| (it.id.clone(), it.block.clone()))
                .collect(),
            has_steps: !(teaching.steps.is_empty() && manifest.hints.is_empty()),
            has_quiz: teaching.quiz.is_some(),
        }
    }

    pub fn is_called(&self, name: &str) -> bool {
        let mut names = self.also_called.iter();
        names.any(|usual| is_same_name(usual, name))
    }
}
