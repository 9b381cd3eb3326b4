//! Every input up to some size, for a drill whose arguments are plain values, lists or grids. Some
//! faults show on so few small inputs that random ones would miss them.

use serde_json::Value;

use crate::drill::Type;
use crate::drill::constraints::{Constraints, Measure, Path, Property, Quantity};

/// It counts illegal inputs too.
const MOST_INPUTS: usize = 700;
const NUMBERS_IN_A_LIST: usize = 4;
const LETTERS: usize = 3;
const VALUES_IN_A_GRID: usize = 3;

/// The smallest come first. It is empty if an argument is of another kind.
pub fn inputs(constraints: &Constraints) -> Vec<Vec<Value>> {
    let count = |options: &[Vec<Value>]| {
        (options.iter()).fold(1_usize, |count, it| count.saturating_mul(it.len()))
    };
    let mut best: Vec<Vec<Value>> = Vec::new();
    for size in (1..=MOST_INPUTS).filter(|_| !constraints.is_class()) {
        let params = constraints.params().iter();
        let options = params.map(|(path, ty)| values(constraints, path, ty, size));
        match options.collect::<Option<Vec<_>>>() {
            Some(options) if count(&options) <= MOST_INPUTS && options != best => best = options,
            _ => break,
        }
    }
    if best.is_empty() {
        return best;
    }
    let mut inputs = product(&best);
    inputs.sort_by_cached_key(|args| Value::from(args.clone()).to_string().len());
    inputs
}

/// The values of one argument up to this size, or `None` if they are too many or of another kind.
pub(super) fn values(
    constraints: &Constraints,
    path: &Path,
    ty: &Type,
    size: usize,
) -> Option<Vec<Value>> {
    let simplest = |path: &Path, ty: &Type, count: usize| -> Option<Vec<Value>> {
        match ty {
            Type::Bool => Some(vec![false.into(), true.into()]),
            Type::Int | Type::ListNode => {
                let (low, high) = constraints.bounds(&Quantity::new(path, Measure::Value), &[])?;
                let count = count as i128;
                let first = low.max(-count / 3).min(high);
                Some(Vec::from_iter(
                    (first..=high.min(first + count - 1)).map(|it| (it as i64).into()),
                ))
            }
            _ => {
                let letters = constraints.alphabet(&path.param)?.chars().take(count);
                Some(letters.map(|letter| letter.to_string().into()).collect())
            }
        }
    };
    match (ty.innermost(), ty.depth()) {
        (Type::Int | Type::Bool, 0) => simplest(path, ty, 2 * size),
        (Type::Char, 0) => simplest(path, ty, usize::MAX),
        (item @ (Type::Int | Type::Bool), 1) | (item @ Type::ListNode, 0) => {
            let items = simplest(&path.each(), item, NUMBERS_IN_A_LIST)?;
            Some(lists(&items, size)?.into_iter().map(Value::from).collect())
        }
        (Type::String, 0) => {
            let texts = lists(&simplest(path, ty, LETTERS)?, size)?;
            let join =
                |letters: Vec<Value>| String::from_iter(letters.iter().flat_map(Value::as_str));
            Some(texts.into_iter().map(|it| join(it).into()).collect())
        }
        (cell @ (Type::Int | Type::Char), 2) if is_grid(constraints, path) => {
            let cells = simplest(&path.each().each(), cell, VALUES_IN_A_GRID)?;
            Some(
                lists(&cells, size)?
                    .iter()
                    .flat_map(|it| grids(it))
                    .collect(),
            )
        }
        _ => None,
    }
}

pub(super) fn is_grid(constraints: &Constraints, path: &Path) -> bool {
    constraints.has(path, &Property::Rectangular) || constraints.has(path, &Property::Square)
}

/// Each way to cut the cells into rows of one length.
fn grids(cells: &[Value]) -> impl Iterator<Item = Value> {
    let widths = (1..=cells.len()).filter(|width| cells.len().is_multiple_of(*width));
    widths.map(|width| cells.chunks(width).collect())
}

fn lists(items: &[Value], longest: usize) -> Option<Vec<Vec<Value>>> {
    let count = items.len().checked_pow(longest.try_into().ok()?)?;
    (count <= MOST_INPUTS).then(|| every_list(items, longest))
}

/// From the empty one up to `longest` items.
pub fn every_list<T: Clone>(items: &[T], longest: usize) -> Vec<Vec<T>> {
    let of_length = |length| product(&vec![items.to_vec(); length]);
    (0..=longest).flat_map(of_length).collect()
}

/// From the empty one up to `longest` letters.
pub fn every_text(alphabet: &str, longest: usize) -> Vec<String> {
    let lists = every_list(&Vec::from_iter(alphabet.chars()), longest);
    lists.iter().map(String::from_iter).collect()
}

pub fn every_pair<A: Clone, B: Clone>(firsts: &[A], seconds: &[B]) -> Vec<(A, B)> {
    let pairs = |a: &A| Vec::from_iter(seconds.iter().map(|b| (a.clone(), b.clone())));
    firsts.iter().flat_map(pairs).collect()
}

/// Every way to take one value from each list.
pub(super) fn product<T: Clone>(options: &[Vec<T>]) -> Vec<Vec<T>> {
    options.iter().fold(vec![Vec::new()], |starts, values| {
        let pairs = every_pair(&starts, values).into_iter();
        pairs
            .map(|(start, value)| [start, vec![value]].concat())
            .collect()
    })
}
