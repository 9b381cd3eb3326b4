//! What a generator in Python may ask `Draw` for.

use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::random::Draw;

/// A generated case is small; `large` is the place for more.
const LONGEST: usize = 300;

type Counts = (usize, usize);
type Values = (i32, i32);

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Int(i32, i32),
    Len(usize, usize),
    Chance(f64),
    Index(usize),
    Ints(Counts, Values),
    Distinct(Counts, Values),
    Grid(Counts, Counts, usize),
    Tree(Counts, Values),
    SearchTree(Counts, Values),
    Graph(Counts, usize),
}

impl Request {
    /// `Err` says which limit makes no sense. `Draw` itself trusts its callers.
    pub fn draw(self, draw: &mut Draw) -> Result<Value, String> {
        Ok(match self {
            Self::Int(low, high) => json!(draw.int(range((low, high))?)),
            Self::Len(low, high) => json!(draw.len(counts((low, high), 0)?)),
            Self::Chance(probability) => json!(draw.chance(probability.clamp(0.0, 1.0))),
            Self::Index(options) => json!(draw.pick(&indices(options, 1)?)),
            Self::Ints(len, values) => json!(draw.ints(counts(len, 0)?, range(values)?)),
            Self::Distinct(len, values) => {
                json!(draw.distinct(distinct_counts(len, values)?, range(values)?))
            }
            Self::Grid(rows, columns, cells) => {
                json!(
                    draw.board(counts(rows, 1)?, counts(columns, 1)?, &indices(cells, 2)?)
                        .cells
                )
            }
            Self::Tree(nodes, values) => json!(draw.tree(counts(nodes, 0)?, range(values)?)),
            Self::SearchTree(nodes, values) => {
                json!(draw.search_tree(distinct_counts(nodes, values)?, range(values)?))
            }
            Self::Graph(nodes, most_edges) => {
                let graph = draw.graph(counts(nodes, 0)?, most_edges.min(LONGEST * 10));
                json!([graph.nodes, graph.edges])
            }
        })
    }
}

fn range<T: PartialOrd>((low, high): (T, T)) -> Result<RangeInclusive<T>, String> {
    if low > high {
        return Err("the low end of a range is above the high end".to_owned());
    }
    Ok(low..=high)
}

fn counts((low, high): Counts, least: usize) -> Result<RangeInclusive<usize>, String> {
    if !(least..=LONGEST).contains(&low) {
        return Err(format!(
            "the low end of a size must be {least} to {LONGEST}"
        ));
    }
    range((low, high.min(LONGEST)))
}

/// Caps the number of items at the number of distinct values.
fn distinct_counts((low, high): Counts, values: Values) -> Result<RangeInclusive<usize>, String> {
    counts((low, high.min(values.0.abs_diff(values.1) as usize + 1)), 0)
}

fn indices(options: usize, least: usize) -> Result<Vec<usize>, String> {
    if !(least..=1 << 20).contains(&options) {
        return Err(format!("it needs from {least} to a million options"));
    }
    Ok((0..options).collect())
}
