//! What the scheduler needs to know of the catalogue.

use std::collections::{HashMap, HashSet};

use crate::catalogue::{Catalogue, Drill};
use crate::drill::{Difficulty, Kind};
use crate::lists::{List, Names, Problem};
use crate::text::is_same_name;

/// The facts about one drill that its schedule depends on.
#[derive(Debug, Clone, PartialEq)]
pub struct CourseEntry {
    pub id: String,
    pub leetcode: Option<u32>,
    pub kind: Kind,
    pub topic: String,
    pub difficulty: Option<Difficulty>,
    pub par_minutes: u32,
    /// How many hints it has. The last one nearly gives the answer.
    pub hints: u32,
    pub requires: Vec<String>,
    pub also_called: Vec<String>,
    pub primers: Vec<String>,
    pub has_steps: bool,
    pub has_quiz: bool,
    /// The id of each known mistake, with the id of its block.
    pub mistakes: Vec<(String, String)>,
    /// False for a problem of the learner's list that etude has no drill for.
    pub judged: bool,
    /// Its place on the learner's list. If no entry has one, every drill is in the course.
    pub listed: Option<ListPlace>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ListPlace {
    /// Counted from 0, in the list's own order.
    pub position: usize,
    /// How often it is asked, above 0 and on any scale. It is 1 on a list that does not say.
    pub frequency: f32,
}

/// Every drill, with the links between them. Inside the scheduler a drill is its index here.
#[derive(Debug)]
pub struct Course {
    pub(super) entries: Vec<CourseEntry>,
    pub(super) dependencies: Vec<Dependencies>,
    /// The names of the topics, in order.
    pub(super) topics: Vec<String>,
    /// For each drill, the index of its topic.
    drill_topics: Vec<usize>,
    /// By id and by LeetCode number, since a record may name a drill by either.
    index: HashMap<String, usize>,
}

/// How one drill depends on others, and they on it.
#[derive(Debug, Clone, Default)]
pub(super) struct Dependencies {
    pub requires: Vec<usize>,
    /// The blocks that it requires, directly or not. Each comes after the blocks that it requires
    /// itself.
    pub all_requires: Vec<usize>,
    /// The problems that require it directly.
    pub used_by: Vec<usize>,
    /// How many problems require it, directly or not.
    pub dependent_problems: u32,
}

impl CourseEntry {
    fn of(drill: &Drill) -> Self {
        let outline = drill.outline();
        Self {
            id: drill.id.clone(),
            leetcode: outline.leetcode,
            kind: outline.kind,
            topic: drill.topic.clone(),
            difficulty: outline.difficulty,
            par_minutes: outline.par_minutes,
            hints: outline.hints,
            requires: outline.requires.clone(),
            also_called: outline.also_called.clone(),
            primers: outline.primers.clone(),
            has_steps: outline.has_steps,
            has_quiz: outline.has_quiz,
            mistakes: outline.mistakes.clone(),
            judged: true,
            listed: None,
        }
    }

    fn unjudged(problem: Problem) -> Self {
        Self {
            par_minutes: problem.typical_par_minutes(),
            id: problem.id,
            leetcode: problem.number,
            kind: Kind::Problem,
            topic: problem.topic,
            difficulty: problem.tier,
            hints: 0,
            requires: Vec::new(),
            also_called: Vec::new(),
            primers: Vec::new(),
            has_steps: false,
            has_quiz: false,
            mistakes: Vec::new(),
            judged: false,
            listed: None,
        }
    }

    pub(super) fn par_seconds(&self) -> u32 {
        self.par_minutes.max(1).saturating_mul(60)
    }
}

impl Course {
    /// The whole catalogue, with no list.
    pub fn of(catalogue: &Catalogue) -> Self {
        Self::with_list(catalogue, None)
    }

    /// The whole catalogue, and those problems of the list that have no drill.
    pub fn with_list(catalogue: &Catalogue, list: Option<&List>) -> Self {
        let mut entries = Vec::from_iter(catalogue.drills().iter().map(CourseEntry::of));
        // Attempts made before a problem had a drill name it by its slug, and the id that a learner
        // gives their own drill may be another.
        let has_own = catalogue.drills().iter().any(|drill| !drill.is_built_in());
        if list.is_none() && !has_own {
            return Self::new(entries);
        }
        let names = Names::new(catalogue);
        let slug_and_id = |it: &Problem| Some((it.slug.clone()?, it.id.clone()));
        let mut slugs = Vec::from_iter(names.problems().iter().filter_map(slug_and_id));

        let listed = list.map(|list| list.problems(&names)).unwrap_or_default();
        let stated = |frequency: Option<f32>| frequency.filter(|it| it.is_normal() && *it > 0.0);
        let frequencies = listed.iter().filter_map(|(_, it)| stated(it.frequency));
        let lowest = frequencies.reduce(f32::min).unwrap_or(1.0);
        for (position, (problem, entry)) in listed.into_iter().enumerate() {
            slugs.extend(entry.slug.clone().map(|slug| (slug, problem.id.clone())));
            let drill = catalogue.drills().iter().position(|it| it.id == problem.id);
            let index = drill.unwrap_or_else(|| {
                entries.push(CourseEntry::unjudged(problem));
                entries.len() - 1
            });
            entries[index].listed = Some(ListPlace {
                position,
                frequency: stated(entry.frequency).unwrap_or(lowest),
            });
        }
        let mut course = Self::new(entries);
        for (slug, id) in slugs {
            if let Some(drill) = course.find(&id) {
                course.index.entry(slug).or_insert(drill);
            }
        }
        course
    }

    /// Links the drills to each other. A requirement that is unknown or would close a cycle is
    /// dropped, since it could never be met.
    pub fn new(entries: impl IntoIterator<Item = CourseEntry>) -> Self {
        let mut entries: Vec<CourseEntry> = entries.into_iter().collect();
        entries.sort_by(|a, b| a.id.cmp(&b.id));
        let ids = entries.iter().map(|entry| entry.id.clone());
        let number = |(entry, drill): (&CourseEntry, _)| Some((entry.leetcode?.to_string(), drill));
        let numbers = entries.iter().zip(0..).filter_map(number);
        let mut topics = Vec::from_iter(entries.iter().map(|entry| entry.topic.clone()));
        topics.sort();
        topics.dedup();
        let topic_of = |entry: &CourseEntry| topics.partition_point(|it| *it < entry.topic);
        let mut course = Self {
            drill_topics: entries.iter().map(topic_of).collect(),
            topics,
            // An id comes last, so that it wins over a number that is spelt the same.
            index: numbers.chain(ids.zip(0..)).collect(),
            dependencies: vec![Dependencies::default(); entries.len()],
            entries,
        };
        let mut visits = vec![Visit::New; course.entries.len()];
        for drill in course.drills() {
            course.link(drill, &mut visits);
        }
        course
    }

    pub fn entry(&self, id: &str) -> Option<&CourseEntry> {
        self.find(id).map(|drill| &self.entries[drill])
    }

    pub fn is_judged(&self, id: &str) -> bool {
        self.entry(id).is_none_or(|entry| entry.judged)
    }

    /// The id of the drill that a record names, perhaps by its LeetCode number or slug.
    pub fn id_of<'s>(&'s self, name: &'s str) -> &'s str {
        self.entry(name).map_or(name, |entry| &entry.id)
    }

    /// These blocks and all that they require, each after those that it requires itself.
    pub fn blocks_behind(&self, ids: &[String]) -> Vec<&str> {
        let mut seen = HashSet::new();
        let blocks = ids.iter().filter_map(|id| self.find(id));
        let all = blocks.flat_map(|it| {
            self.dependencies[it]
                .all_requires
                .iter()
                .copied()
                .chain([it])
        });
        Vec::from_iter(
            all.filter(|&it| seen.insert(it))
                .map(|it| &*self.entries[it].id),
        )
    }

    /// The ids of the drills that `in_topics` marks.
    pub fn ids_in_topic(&self, name: &str) -> HashSet<&str> {
        let marked = self.entries.iter().zip(self.in_topics([name]));
        marked
            .filter_map(|(entry, is_in)| is_in.then_some(&*entry.id))
            .collect()
    }

    /// For each drill, whether it is in one of these topics. A name that is no topic stands for the
    /// blocks that go by it, and the problems that require them. No name at all stands for every drill.
    pub(super) fn in_topics<'n>(&self, names: impl IntoIterator<Item = &'n str>) -> Vec<bool> {
        let mut names = names.into_iter().peekable();
        let mut marked = vec![names.peek().is_none(); self.entries.len()];
        for name in names {
            let topic = self.topics.iter().position(|it| it == name);
            let topic = topic.or_else(|| self.topics.iter().position(|it| is_same_name(it, name)));
            for drill in self.drills() {
                let mut usual = self.entries[drill].also_called.iter();
                if let Some(topic) = topic {
                    marked[drill] |= self.topic_of(drill) == topic;
                } else if usual.any(|it| is_same_name(it, name)) {
                    let users = self.dependencies[drill].used_by.iter();
                    users.chain([&drill]).for_each(|&it| marked[it] = true);
                }
            }
        }
        marked
    }

    pub(super) fn find(&self, id: &str) -> Option<usize> {
        self.index.get(id).copied()
    }

    pub(super) fn drills(&self) -> std::ops::Range<usize> {
        0..self.entries.len()
    }

    pub(super) fn is_block(&self, drill: usize) -> bool {
        self.entries[drill].kind == Kind::Block
    }

    pub(super) fn topic_of(&self, drill: usize) -> usize {
        self.drill_topics[drill]
    }

    /// A problem that gives no tier counts as medium.
    pub(super) fn tier(&self, problem: usize) -> Difficulty {
        self.entries[problem]
            .difficulty
            .unwrap_or(Difficulty::Medium)
    }

    pub(super) fn is_problem_of(&self, drill: usize, tier: Difficulty) -> bool {
        !self.is_block(drill) && self.tier(drill) == tier
    }

    /// The block that a mistake made in this drill belongs to.
    pub(super) fn block_of(&self, drill: usize, mistake: &str) -> Option<usize> {
        let mut mistakes = self.entries[drill].mistakes.iter();
        self.find(&mistakes.find(|(id, _)| id == mistake)?.1)
    }

    /// Fills in the drill's dependencies, depth first.
    fn link(&mut self, drill: usize, visits: &mut [Visit]) {
        if visits[drill] != Visit::New {
            return;
        }
        visits[drill] = Visit::Open;
        let named = self.entries[drill].requires.iter();
        let named: Vec<usize> = named.filter_map(|id| self.find(id)).collect();
        let (mut requires, mut all_requires) = (Vec::new(), Vec::new());
        for block in named {
            self.link(block, visits);
            if visits[block] == Visit::Open || requires.contains(&block) {
                continue;
            }
            requires.push(block);
            for &below in self.dependencies[block].all_requires.iter().chain([&block]) {
                if !all_requires.contains(&below) {
                    all_requires.push(below);
                }
            }
        }
        if !self.is_block(drill) {
            for &block in &requires {
                self.dependencies[block].used_by.push(drill);
            }
            for &block in &all_requires {
                self.dependencies[block].dependent_problems += 1;
            }
        }
        self.dependencies[drill].requires = requires;
        self.dependencies[drill].all_requires = all_requires;
        visits[drill] = Visit::Done;
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    New,
    Open,
    Done,
}
