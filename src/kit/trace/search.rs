//! The one breadth-first search that every trace runs.

use std::collections::HashMap;

use super::recording::Trace;
use super::state::Traced;

pub struct Found<S> {
    /// Every state that was reached, with its level, in the order of the search.
    pub reached: Vec<(S, i32)>,
    /// The level of the goal, or -1.
    pub distance: i32,
}

impl Trace {
    /// Searches until a level holds a goal.
    pub fn bfs<S: Traced, I: IntoIterator<Item = S>>(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        next: impl Fn(&S) -> I,
        is_goal: impl Fn(&S) -> bool,
    ) -> Found<S> {
        self.zero_one_bfs(starts, |_| None, next, is_goal)
    }

    /// Searches until nothing is left.
    pub fn flood<S: Traced, I: IntoIterator<Item = S>>(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        next: impl Fn(&S) -> I,
    ) -> Vec<(S, i32)> {
        self.bfs(starts, next, |_| false).reached
    }

    /// Like `bfs`, but a state that a `free` move reaches joins the same level.
    pub fn zero_one_bfs<S: Traced, F: IntoIterator<Item = S>, I: IntoIterator<Item = S>>(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        mut free: impl FnMut(&S) -> F,
        next: impl Fn(&S) -> I,
        is_goal: impl Fn(&S) -> bool,
    ) -> Found<S> {
        let mut seen = Seen {
            order: Vec::new(),
            parents: HashMap::new(),
        };
        seen.add(starts, None, 0);
        let (mut first, mut distance) = (0, -1);
        for level in 0.. {
            let mut end = first;
            while let Some((state, _)) = seen.order.get(end) {
                seen.add(free(state), Some(end), level);
                end += 1;
            }
            let frontier = Vec::from_iter(seen.order[first..].iter().map(|it| it.0.clone()));
            if frontier.is_empty() && level > 0 {
                break;
            }
            self.record(level as u32, &frontier, end);
            if let Some(goal) = frontier.iter().position(&is_goal) {
                let back = |&at: &usize| seen.parents[&seen.order[at].0];
                let path =
                    std::iter::successors(Some(first + goal), back).map(|at| &seen.order[at]);
                self.path = path
                    .map(|(state, level)| state.at_level(*level as u32))
                    .collect();
                self.path.reverse();
                distance = level;
                break;
            }
            for (state, at) in frontier.iter().zip(first..) {
                seen.add(next(state), Some(at), level + 1);
            }
            first = end;
        }
        Found {
            reached: seen.order,
            distance,
        }
    }
}

struct Seen<S> {
    order: Vec<(S, i32)>,
    /// For each state, the index in `order` of the state that it was reached from.
    parents: HashMap<S, Option<usize>>,
}

impl<S: Traced> Seen<S> {
    fn add(&mut self, states: impl IntoIterator<Item = S>, parent: Option<usize>, level: i32) {
        for state in states {
            if !self.parents.contains_key(&state) {
                self.parents.insert(state.clone(), parent);
                self.order.push((state, level));
            }
        }
    }
}
