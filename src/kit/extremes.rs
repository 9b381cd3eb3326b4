//! Legal inputs at the far ends of the limits, which show faults of depth, of distance and of
//! values that drift until they overflow. Slow code need not finish them.

use serde_json::Value;

use super::tree::Tree;
use super::tree_shapes::TreeShape;
use super::{defaults, small_space};
use crate::drill::constraints::{Constraints, Measure, Path, Quantity};
use crate::drill::{Json, Large, Type};
use crate::random::Rng;

/// Ordinary cases reach any limit below this.
const LEAST_EXTREME: i128 = 1000;
const TINY_INPUTS: usize = 3;

/// Makes a list of some length from an example's.
type Stretch = fn(&[Value], usize) -> Vec<Value>;

pub fn cases(
    constraints: &Constraints,
    examples: &[Json],
    is_legal: &dyn Fn(&Json) -> bool,
    rng: &mut Rng,
) -> Vec<Large> {
    let greatest = |path: &Path, measure| {
        let (_, high) = constraints.bounds(&Quantity::new(path, measure), &[])?;
        (high >= LEAST_EXTREME).then_some(high as usize)
    };
    let mut found: Vec<(String, Json)> = Vec::new();
    let params = constraints.params().iter().enumerate();
    for (at, (path, ty)) in params.filter(|_| !constraints.is_class()) {
        if *ty == Type::Int {
            let inputs = greatest(path, Measure::Value).map(|it| tiny_with(constraints, at, it));
            let legal = inputs.into_iter().flatten().filter(is_legal);
            let name = format!("a tiny input with a huge `{path}`");
            found.extend(legal.take(2 * TINY_INPUTS).map(|args| (name.clone(), args)));
        } else if let Some(length) = greatest(path, Measure::Length) {
            if !ty.is_tree() {
                found.extend(stretched(examples, at, length, is_legal));
            } else if at == 0 && length > Tree::DEEP {
                found.extend(chains(constraints, rng).filter(|(_, args)| is_legal(args)));
            }
        }
    }
    let case = |(name, args): (String, Json)| Large {
        args,
        ..Large::new(&name, ()).optional()
    };
    found.into_iter().map(case).collect()
}

/// The simplest lists, with this argument at its greatest and one below.
fn tiny_with(constraints: &Constraints, at: usize, greatest: usize) -> Vec<Json> {
    let params = constraints.params();
    let options = params.iter().enumerate().map(|(index, (path, ty))| {
        let ends = vec![greatest.into(), (greatest - 1).into()];
        (index == at)
            .then_some(ends)
            .or_else(|| small_space::values(constraints, path, ty, 1))
    });
    // Where there is more than one number, the others would keep the work small.
    let is_only_number = params.iter().filter(|(_, ty)| *ty == Type::Int).count() == 1;
    let options: Option<Vec<_>> = options.collect();
    let options = options.filter(|_| is_only_number && params.len() > 1);
    let inputs = options.map(|options| small_space::product(&options));
    inputs.iter().flatten().map(Json::of).collect()
}

/// Examples with this argument drawn out to its greatest length, where that is legal.
fn stretched(
    examples: &[Json],
    at: usize,
    length: usize,
    is_legal: &dyn Fn(&Json) -> bool,
) -> Vec<(String, Json)> {
    let ways: [(&str, Stretch); 2] = [
        ("an example whose ends are far apart", |items, length| {
            let (start, end) = items.split_at(items.len() / 2);
            let filler = vec![end[0].clone(); length.saturating_sub(items.len())];
            [start, &filler, end].concat()
        }),
        ("an example over and over", |items, length| {
            let whole = length / items.len() * items.len();
            items.iter().cycle().take(whole).cloned().collect()
        }),
    ];
    let first_legal = |(name, stretch): (&str, Stretch)| {
        let build = |example: &Json, length| with_length(example, at, length, stretch);
        // A short trial saves building a long input that cannot be legal.
        let mut likely = examples
            .iter()
            .filter(|it| build(it, 40).as_ref().is_some_and(is_legal));
        let args = build(likely.next()?, length).filter(is_legal)?;
        Some((name.to_owned(), args))
    };
    ways.into_iter().filter_map(first_legal).collect()
}

fn with_length(example: &Json, at: usize, length: usize, stretch: Stretch) -> Option<Json> {
    let mut args = example.items();
    args[at] = match &args[at] {
        Value::Array(items) if items.len() > 1 => stretch(items, length).into(),
        Value::String(text) if text.len() > 1 => {
            let codes = Vec::from_iter(text.chars().map(|letter| u32::from(letter).into()));
            let letter = |code: &Value| char::from_u32(code.as_u64()? as u32);
            String::from_iter(stretch(&codes, length).iter().filter_map(letter)).into()
        }
        _ => return None,
    };
    Some(Json::of(&args))
}

fn chains(constraints: &Constraints, rng: &mut Rng) -> impl Iterator<Item = (String, Json)> {
    let sides = [
        ("left", TreeShape::LeftChain),
        ("right", TreeShape::RightChain),
    ];
    sides.into_iter().filter_map(|(side, chain)| {
        let args = defaults::deepest(constraints, chain, rng).ok()?;
        Some((format!("the deepest tree, to the {side}"), Json::of(&args)))
    })
}
