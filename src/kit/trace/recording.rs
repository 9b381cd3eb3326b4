//! The frames of a trace, and how they are added.

use serde::Serialize;
use serde_json::Value;

use super::state::{State, Traced};

/// Recording stops here, though the search goes on to its answer.
const MOST_RECORDED: usize = 200_000;

#[derive(Debug, Default, Serialize)]
pub struct Trace {
    /// The grid that is searched, as it should be drawn. Empty where there is no grid.
    pub board: Vec<Vec<String>>,
    pub frames: Vec<Frame>,
    /// A shortest path, where a search reached its goal.
    pub path: Vec<State>,
    pub answer: Value,
    /// Whether the later frames were left out.
    pub cut: bool,
    #[serde(skip)]
    recorded: usize,
    #[serde(skip)]
    next_title: String,
}

#[derive(Debug, Serialize)]
pub struct Frame {
    /// Tells the searches apart, where a drill runs several. It may be empty.
    pub title: String,
    /// A new search starts wherever this is 0.
    pub level: u32,
    pub frontier: Vec<State>,
    /// How many states this search has seen: the frontiers so far.
    pub visited: usize,
    pub accumulators: Vec<Accumulator>,
}

#[derive(Debug, Serialize)]
pub struct Accumulator {
    pub name: &'static str,
    pub value: Value,
}

impl Trace {
    /// An empty trace on a grid, whose cells are drawn as they print.
    pub fn on_grid<R: IntoIterator<Item: ToString>>(rows: impl IntoIterator<Item = R>) -> Self {
        let texts = |row: R| row.into_iter().map(|cell| cell.to_string()).collect();
        Self {
            board: rows.into_iter().map(texts).collect(),
            ..Self::default()
        }
    }

    /// Names the next search.
    pub fn set_title(&mut self, title: impl Into<String>) {
        self.next_title = title.into();
    }

    /// Records the two frames of a drill that is only a neighbour function.
    pub fn step<S: Traced>(&mut self, from: &S, to: &[S]) {
        self.record(0, std::slice::from_ref(from), 1);
        self.record(1, to, 1 + to.len());
    }

    /// Shows a value on the latest frame.
    pub fn accumulate(&mut self, name: &'static str, value: impl Serialize) {
        if let Some(frame) = self.frames.last_mut().filter(|_| !self.cut) {
            let value = serde_json::to_value(value).unwrap_or_default();
            let rows = value.as_array().into_iter().flatten();
            self.recorded += rows
                .filter_map(Value::as_array)
                .map(Vec::len)
                .sum::<usize>();
            frame.accumulators.push(Accumulator { name, value });
        }
    }

    pub fn with_answer(mut self, answer: impl Serialize) -> Self {
        self.answer = serde_json::to_value(answer).unwrap_or_default();
        self
    }

    /// The frames of one search, up to and including the frame at this index.
    pub fn search_up_to(&self, index: usize) -> &[Frame] {
        let frames = &self.frames[..=index];
        &frames[frames
            .iter()
            .rposition(|frame| frame.level == 0)
            .unwrap_or(0)..]
    }

    pub(super) fn record<S: Traced>(&mut self, level: u32, frontier: &[S], visited: usize) {
        self.cut |= self.recorded > MOST_RECORDED;
        if !self.cut {
            self.recorded += frontier.len();
            self.frames.push(Frame {
                title: self.next_title.clone(),
                level,
                frontier: frontier.iter().map(|state| state.at_level(level)).collect(),
                visited,
                accumulators: Vec::new(),
            });
        }
    }
}
