//! What the inputs of the failing cases have in common.

use std::collections::HashSet;

use serde_json::Value;

use super::{LEAST_PASSING, Sample};
use crate::drill::{Manifest, Param, Signature, Type};

/// The chance that the failing cases would share a condition that has nothing to do with the fault.
const MOST_CHANCE: f64 = 1e-4;
/// A condition that nearly all passing cases meet too tells the learner little.
const LEAST_SHARE_WITHOUT: f64 = 0.25;
/// Large inputs fail more often, and have more of everything. So each failing case is compared with
/// this many cases on either side of it, in order of size.
const NEIGHBOURS: usize = 10;

struct Condition {
    /// It follows "It fails only".
    words: String,
    holds: Box<TestOfArgs>,
    /// Whether it describes the smallest inputs, of which there may be only one.
    is_edge: bool,
}

type TestOfArgs = dyn Fn(&[Value]) -> bool;
type Test = fn(&Value) -> bool;
type TestOfTwo = fn(&Value, &Value) -> bool;

/// The words for the condition that best sets the failing cases apart.
pub fn condition(manifest: &Manifest, samples: &[Sample]) -> Option<String> {
    let mut small = Vec::from_iter(samples.iter().filter(|it| it.is_small()));
    small.sort_by_key(|it| it.case.size());
    let passing = small.iter().filter(|it| !it.has_failed()).count();
    if passing < LEAST_PASSING {
        return None;
    }
    if passing == small.len() {
        return Some("on large inputs".to_owned());
    }
    let holds_of_failing = |condition: &Condition, is_small: bool| {
        let mut failing = samples.iter().filter(|it| it.has_failed());
        failing.all(|it| it.is_small() != is_small || (condition.holds)(it.args()))
    };
    let mut likely: Vec<(f64, Condition)> = conditions(&manifest.signature)
        .into_iter()
        .filter(|condition| holds_of_failing(condition, true))
        .filter_map(|condition| Some((log_chance(&condition, &small, passing)?, condition)))
        .collect();
    likely.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut best = likely.into_iter().map(|(_, condition)| condition);
    Some(best.find(|it| holds_of_failing(it, false))?.words)
}

/// The logarithm of the chance that it holds of the failing cases by accident, if that is small.
fn log_chance(condition: &Condition, by_size: &[&Sample], passing: usize) -> Option<f64> {
    let holds = Vec::from_iter(by_size.iter().map(|it| (condition.holds)(it.args())));
    let without = holds.iter().filter(|holds| !**holds).count();
    let reach = if condition.is_edge {
        holds.len()
    } else {
        NEIGHBOURS
    };
    let share_near = |at: usize| {
        let near = &holds[at.saturating_sub(reach)..holds.len().min(at + reach + 1)];
        near.iter().filter(|holds| **holds).count() as f64 / near.len() as f64
    };
    let failing = (0..holds.len()).filter(|&at| by_size[at].has_failed());
    let log_chance: f64 = failing.map(|at| share_near(at).ln()).sum();
    let is_exact_edge = condition.is_edge && without == passing;
    let sets_apart = without as f64 >= LEAST_SHARE_WITHOUT * passing as f64;
    (sets_apart && (is_exact_edge || log_chance < MOST_CHANCE.ln())).then_some(log_chance)
}

/// Where two are equally likely, the earlier one is said.
fn conditions(signature: &Signature) -> Vec<Condition> {
    if let Signature::Class(class) = signature {
        let calls = |name: String| Condition {
            words: format!("when `{name}` is called"),
            holds: Box::new(move |args| items(&args[0]).iter().any(|call| *call == name)),
            is_edge: false,
        };
        return Vec::from_iter(class.methods.iter().map(|it| calls(it.name.clone())));
    }
    let params = &signature.functions()[0].params;
    let mut all = Vec::new();
    for (at, param) in params.iter().enumerate() {
        let (edges, others) = tests_of(param);
        let tests = edges.into_iter().map(|it| (it, true));
        for ((words, test), is_edge) in tests.chain(others.into_iter().map(|it| (it, false))) {
            all.push(Condition {
                words: format!("when {}", words.replace('_', &format!("`{}`", param.name))),
                holds: Box::new(move |args| test(&args[at])),
                is_edge,
            });
        }
        for (other_at, other) in params.iter().enumerate().filter(|it| it.0 != at) {
            all.extend(comparisons((at, param), (other_at, other)));
        }
    }
    all
}

/// The tests for the smallest values of this type, and the others. `_` stands for the name.
type Tests = Vec<(&'static str, Test)>;

fn tests_of(param: &Param) -> (Tests, Tests) {
    let is_ints = matches!(param.ty.innermost(), Type::Int | Type::Long);
    let is_list = matches!(param.ty, Type::ListNode | Type::CyclicList);
    match (param.ty.depth(), param.ty.innermost()) {
        _ if param.is_grid() => (GRID_EDGES.into(), [GRID, SIGNS].concat()),
        (0, Type::Int | Type::Long | Type::FirstBad | Type::Picked) => {
            (INT_EDGES.into(), INT.into())
        }
        (0, Type::String) => (LENGTH_EDGES.into(), [LENGTH, TEXT].concat()),
        (0, Type::GraphNode | Type::RandomListNode) => (LENGTH_EDGES.into(), Vec::new()),
        (0, Type::TreeNode | Type::NextTreeNode) => {
            (LENGTH_EDGES.into(), [TREE, REPEATS, SIGNS].concat())
        }
        _ if is_list || (is_ints && param.ty.depth() == 1) => (
            LENGTH_EDGES.into(),
            [LENGTH, REPEATS, SIGNS, ORDER].concat(),
        ),
        (1, _) => (LENGTH_EDGES.into(), [LENGTH, REPEATS, NESTED].concat()),
        (2, _) => (
            LENGTH_EDGES.into(),
            [LENGTH, REPEATS, NESTED, SIGNS, ROWS].concat(),
        ),
        _ => Default::default(),
    }
}

const INT_EDGES: &[(&str, Test)] = &[("_ is 0", |n| *n == 0), ("_ is 1", |n| *n == 1)];
const INT: &[(&str, Test)] = &[
    ("_ is negative", |n| ints(n).any(|n| n < 0)),
    ("_ is odd", |n| ints(n).any(|n| n % 2 != 0)),
    ("_ is even", |n| ints(n).any(|n| n % 2 == 0)),
    ("_ is over 1", |n| ints(n).any(|n| n > 1)),
];
const LENGTH_EDGES: &[(&str, Test)] = &[
    ("_ is empty", |it| length(it) == 0),
    ("_ has a length of 1", |it| length(it) == 1),
    ("_ has a length of 1 or less", |it| length(it) <= 1),
    ("_ has a length of 2 or less", |it| length(it) <= 2),
];
const LENGTH: &[(&str, Test)] = &[
    ("the length of _ is odd", |it| length(it) % 2 == 1),
    ("the length of _ is even", |it| length(it).is_multiple_of(2)),
];
const REPEATS: &[(&str, Test)] = &[("a value repeats in _", |list| {
    repeats(items(list).iter().filter(|it| !it.is_null()))
})];
const SIGNS: &[(&str, Test)] = &[
    ("every number in _ is negative", |it| {
        ints(it).max().is_some_and(|most| most < 0)
    }),
    ("_ holds a negative number", |it| ints(it).any(|n| n < 0)),
    ("_ holds a 0", |it| ints(it).any(|n| n == 0)),
    ("_ holds a number with nine digits or more", |it| {
        ints(it).any(|n| n.unsigned_abs() >= 100_000_000)
    }),
];
const ORDER: &[(&str, Test)] = &[
    ("two neighbours in _ are equal", |it| {
        items(it).windows(2).any(|two| two[0] == two[1])
    }),
    ("_ is not sorted", |it| !ints(it).is_sorted()),
    ("all the values in _ are the same", |it| {
        ints(it).min() == ints(it).max()
    }),
    ("_ is sorted", |it| ints(it).is_sorted()),
];
const NESTED: &[(&str, Test)] = &[("an item of _ is empty", |list| {
    let is_empty = |it: &Value| (it.is_array() || it.is_string()) && length(it) == 0;
    items(list).iter().any(is_empty)
})];
const ROWS: &[(&str, Test)] = &[("_ is not sorted by its first numbers", |rows| {
    !items(rows).iter().map(|row| row[0].as_i64()).is_sorted()
})];
const TEXT: &[(&str, Test)] = &[
    ("a character repeats in _", |it| repeats(chars(it))),
    ("_ holds a 0", |it| chars(it).any(|c| c == '0')),
    ("_ holds a digit", |it| chars(it).any(char::is_numeric)),
    ("_ holds a capital", |it| chars(it).any(char::is_uppercase)),
    ("_ holds a space", |it| chars(it).any(|c| c == ' ')),
    ("_ holds something other than letters and digits", |it| {
        !chars(it).all(char::is_alphanumeric)
    }),
];
const TREE: &[(&str, Test)] = &[("a node of _ has only one child", |tree| {
    let mut children = items(tree).get(1..).unwrap_or_default().chunks(2);
    children.any(|two| two.iter().filter(|it| !it.is_null()).count() == 1)
})];
const GRID_EDGES: &[(&str, Test)] = &[("_ has one cell", |it| {
    length(it) == 1 && length(&it[0]) == 1
})];
const GRID: &[(&str, Test)] = &[
    ("_ has one row", |it| length(it) == 1),
    ("_ has one column", |it| length(&it[0]) == 1),
    ("_ has more rows than columns", |it| {
        length(it) > length(&it[0])
    }),
    ("_ has more columns than rows", |it| {
        length(it) < length(&it[0])
    }),
    ("_ is not square", |it| length(it) != length(&it[0])),
];

/// The conditions on two arguments together.
fn comparisons((a_at, a): (usize, &Param), (b_at, b): (usize, &Param)) -> Vec<Condition> {
    let is_int = |param: &Param| matches!(param.ty, Type::Int | Type::Long);
    let has_length =
        |it: &Param| it.ty.depth() > 0 || matches!(it.ty, Type::String | Type::ListNode);
    let tests: &[(&str, TestOfTwo)] = match () {
        () if has_length(a) && has_length(b) => &[
            ("{a} is longer than {b}", |a, b| length(a) > length(b)),
            ("{a} and {b} differ in length", |a, b| {
                length(a) != length(b)
            }),
        ],
        () if is_int(a) && has_length(b) => &[
            ("{a} equals the length of {b}", |a, b| *a == length(b)),
            ("{a} is over the length of {b}", |a, b| {
                a.as_u64() > Some(length(b) as u64)
            }),
            ("{a} is in {b}", |a, b| items(b).contains(a)),
        ],
        () if is_int(a) && is_int(b) => &[
            ("{a} equals {b}", |a, b| a == b),
            ("{a} is greater than {b}", |a, b| a.as_i64() > b.as_i64()),
            ("{a} differs from {b}", |a, b| a != b),
        ],
        () => &[],
    };
    let condition = |&(words, test): &(&str, TestOfTwo)| Condition {
        words: format!("when {words}")
            .replace("{a}", &format!("`{}`", a.name))
            .replace("{b}", &format!("`{}`", b.name)),
        holds: Box::new(move |args| test(&args[a_at], &args[b_at])),
        is_edge: false,
    };
    tests.iter().map(condition).collect()
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn chars(text: &Value) -> impl Iterator<Item = char> {
    text.as_str().unwrap_or_default().chars()
}

/// A tree's length is its number of nodes.
fn length(value: &Value) -> usize {
    items(value).iter().filter(|it| !it.is_null()).count() + chars(value).count()
}

/// The number itself, or those in a list or in a list of lists.
fn ints(value: &Value) -> impl Iterator<Item = i64> {
    let inner = items(value).iter().flat_map(items);
    let all = [value].into_iter().chain(items(value)).chain(inner);
    all.filter_map(Value::as_i64)
}

fn repeats<T: std::hash::Hash + Eq>(mut values: impl Iterator<Item = T>) -> bool {
    let mut seen = HashSet::new();
    values.any(|value| !seen.insert(value))
}
