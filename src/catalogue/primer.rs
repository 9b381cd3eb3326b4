//! The short texts on what lessons assume, such as a queue. Each is written as a drill, so that its code
//! can be proved like a model solution, but it is never scheduled.

use std::path::Path;

use super::built_in::PRIMERS;
use super::files::Files;
use super::manifest;
use crate::drill::Manifest;
use crate::lang::Language;
use crate::text::is_same_name;

pub struct Primer {
    pub id: &'static str,
    /// Its `lesson` is the text, and its `statement` says what the code does.
    pub manifest: Manifest,
    files: Files,
}

impl Primer {
    pub fn ids() -> impl Iterator<Item = &'static str> {
        PRIMERS.iter().map(|&(id, _)| id)
    }

    pub fn get(name: &str) -> Option<Self> {
        let &(id, files) = PRIMERS.iter().find(|(id, _)| is_same_name(id, name))?;
        let files = Files::Embedded(files);
        let manifest = manifest::parse(&files, Path::new(id));
        Some(Self {
            id,
            manifest: manifest.expect("the tests parse every primer"),
            files,
        })
    }

    /// By its id or another of its names.
    pub fn find(name: &str) -> Option<Self> {
        let mut all = Self::ids().filter_map(Self::get);
        let is_called = |it: &Self| {
            it.manifest
                .also_called
                .iter()
                .any(|it| is_same_name(it, name))
        };
        Self::get(name).or_else(|| all.find(is_called))
    }

    pub fn code(&self, language: &dyn Language) -> &str {
        self.files.solution(language).unwrap_or_default()
    }
}
