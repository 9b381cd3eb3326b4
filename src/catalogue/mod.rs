//! The built-in drills and the learner's own.

mod built_in;
mod drill;
mod files;
mod manifest;
mod mistakes;
mod own;
mod primer;

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, bail, ensure};

pub use built_in::serve;
pub use drill::Drill;
pub use files::SNAPSHOT;
pub use mistakes::WrongSolution;
pub use primer::Primer;

use crate::drill::Kind;
use crate::text::is_same_name;

pub struct Catalogue {
    drills: Vec<Drill>,
    /// The learner's drills that cannot be loaded. They do not stop practice of the others.
    pub broken: Vec<BrokenDrill>,
}

pub struct BrokenDrill {
    pub id: String,
    error: Error,
}

impl Catalogue {
    /// A drill in `own_folder` takes the place of a built-in one with its id, so that no later
    /// release can take an id away from the learner.
    pub fn load(own_folder: &Path) -> Self {
        let (mut own, mut broken) = (Vec::new(), Vec::new());
        for dir in files::children(own_folder) {
            if dir.join(files::MANIFEST).exists() {
                let id = dir.file_name().unwrap_or_default().to_string_lossy();
                match Drill::own(&id, &dir) {
                    Ok(drill) => own.push(drill),
                    Err(error) => broken.push(BrokenDrill {
                        id: id.into_owned(),
                        error,
                    }),
                }
            }
        }
        let built_in = built_in::DRILLS.iter();
        let kept = built_in.filter(|drill| own.iter().all(|own| own.id != drill.id));
        let mut drills: Vec<Drill> = kept.map(Drill::built_in).collect();
        drills.extend(own);
        Self { drills, broken }
    }

    /// By topic and then id, with the learner's own last.
    pub fn drills(&self) -> &[Drill] {
        &self.drills
    }

    pub fn get(&self, id: &str) -> Option<&Drill> {
        self.drills.iter().find(|drill| drill.id == id)
    }

    pub fn topics(&self) -> BTreeSet<&str> {
        self.drills.iter().map(|drill| &*drill.topic).collect()
    }

    /// The names of its own technique or, for a problem, of its blocks' techniques.
    pub fn usual_names<'d>(&'d self, drill: &'d Drill) -> Vec<&'d str> {
        let outline = drill.outline();
        let blocks = outline.requires.iter().filter_map(|id| self.get(id));
        let blocks = blocks.filter(|_| outline.kind == Kind::Problem);
        let mut seen = BTreeSet::new();
        let names = [drill].into_iter().chain(blocks);
        let names = names.flat_map(|it| &it.outline().also_called);
        Vec::from_iter(names.map(String::as_str).filter(|&it| seen.insert(it)))
    }

    pub fn check_topics<'t>(&self, named: impl IntoIterator<Item = &'t str>) -> Result<()> {
        check_topics(&self.drills, named)
    }

    /// By id, LeetCode number, title in any letter case, or unambiguous prefix.
    pub fn find(&self, name: &str) -> Result<&Drill> {
        match self.find_whole(name)? {
            Some(drill) => Ok(drill),
            None => find_by_prefix(&Vec::from_iter(&self.drills), name),
        }
    }

    /// As `find`, but not by a prefix.
    pub fn find_whole(&self, name: &str) -> Result<Option<&Drill>> {
        if let Some(drill) = self.get(name) {
            return Ok(Some(drill));
        }
        if let Some(broken) = self.broken.iter().find(|broken| broken.id == name) {
            bail!("{broken}");
        }
        let (drills, wanted) = (Vec::from_iter(&self.drills), name.trim().to_lowercase());
        let has_number = |drill: &Drill| {
            (wanted.parse()).is_ok_and(|number| drill.outline().leetcode == Some(number))
        };
        match only(&drills, name, has_number)? {
            None => only(&drills, name, |it| it.id == wanted || title(it) == wanted),
            found => Ok(found),
        }
    }
}

pub fn check_topics<'d, 't>(
    drills: impl IntoIterator<Item = &'d Drill>,
    named: impl IntoIterator<Item = &'t str>,
) -> Result<()> {
    let drills = Vec::from_iter(drills);
    let is_known = |name: &&str| {
        drills.iter().any(|it| is_same_name(&it.topic, name))
            || drills.iter().any(|it| it.outline().is_called(name))
    };
    if let Some(unknown) = named.into_iter().find(|name| !is_known(name)) {
        let topics = BTreeSet::from_iter(drills.iter().map(|drill| &*drill.topic));
        let known = Vec::from_iter(topics).join(", ");
        bail!(
            "there is no topic {unknown:?}; use one of {known}, or a technique such as \"sliding \
             window\""
        );
    }
    Ok(())
}

/// The one drill whose id or title starts with the name, or else whose technique goes by it.
pub fn find_by_prefix<'d>(drills: &[&'d Drill], name: &str) -> Result<&'d Drill> {
    let wanted = name.trim().to_lowercase();
    let starts = |drill: &Drill| drill.id.starts_with(&wanted) || title(drill).starts_with(&wanted);
    let is_first_name = |drill: &Drill| {
        let first = drill.outline().also_called.first();
        first.is_some_and(|it| is_same_name(it, name))
    };
    let is_called = |drill: &Drill| drill.outline().is_called(name);
    for rule in [
        &starts as &dyn Fn(&Drill) -> bool,
        &is_first_name,
        &is_called,
    ] {
        if let Some(drill) = only(drills, name, rule)? {
            return Ok(drill);
        }
    }
    ensure!(
        wanted.parse::<u32>().is_err(),
        "no drill has the LeetCode number {wanted}; `etude list` shows all, and `etude new` adds \
         one"
    );
    let nearest = list_ids(&nearest(drills, &wanted), 3);
    bail!("no drill is called {name:?}; the nearest are {nearest}, and `etude list` shows all")
}

/// The drill that fits the rule, and an error if several do.
fn only<'d>(
    drills: &[&'d Drill],
    name: &str,
    rule: impl Fn(&Drill) -> bool,
) -> Result<Option<&'d Drill>> {
    let found = Vec::from_iter(drills.iter().copied().filter(|drill| rule(drill)));
    ensure!(
        found.len() <= 1,
        "{name:?} could mean {}; type more of the name",
        list_ids(&found, 8)
    );
    Ok(found.first().copied())
}

fn title(drill: &Drill) -> String {
    drill.outline().title.to_lowercase()
}

fn nearest<'d>(drills: &[&'d Drill], wanted: &str) -> Vec<&'d Drill> {
    let wanted: String = wanted.replace(' ', "-").chars().take(100).collect();
    let likeness = |drill: &Drill| {
        let is_part = f64::from(u8::from(drill.id.contains(&wanted)));
        is_part + strsim::sorensen_dice(&wanted, &drill.id) + strsim::jaro(&wanted, &drill.id)
    };
    let mut drills = drills.to_vec();
    drills.sort_by(|a, b| likeness(b).total_cmp(&likeness(a)));
    drills.truncate(3);
    drills
}

impl fmt::Display for BrokenDrill {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "your drill {} is left out until this is fixed: {:#}",
            self.id, self.error
        )
    }
}

/// Writes a working drill for the learner to edit into their own, and returns its folder.
pub fn scaffold(own_folder: &Path, id: &str) -> Result<PathBuf> {
    own::check_id(id)?;
    let dir = own_folder.join(id);
    ensure!(
        !dir.exists(),
        "{} exists already; edit it, or choose another id",
        dir.display()
    );
    ensure!(
        built_in::DRILLS.iter().all(|drill| drill.id != id),
        "{id} is a built-in drill; choose another id"
    );
    own::write_scaffold(own_folder, id).with_context(|| {
        format!(
            "cannot write to {}; check its permissions and the disk",
            dir.display()
        )
    })?;
    Ok(dir)
}

/// The first `most` ids as a list, with the number left out.
fn list_ids(drills: &[&Drill], most: usize) -> String {
    let shown: Vec<&str> = drills
        .iter()
        .take(most)
        .map(|drill| drill.id.as_str())
        .collect();
    match drills.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} or {more} more", shown.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::Catalogue;
    use crate::drill::Outline;

    #[test]
    fn the_build_scripts_outlines_are_those_of_the_parsed_files() {
        for drill in Catalogue::load("/no/own/drills".as_ref()).drills() {
            assert_eq!(
                *drill.outline(),
                Outline::of(drill.manifest(), drill.teaching())
            );
        }
    }
}
