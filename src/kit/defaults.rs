//! The small and large cases of a drill that has no generator of its own. Each argument is drawn
//! in turn, within the range that the constraints leave for it after the earlier ones.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

use super::tree_shapes::TreeShape;
use crate::drill::constraints::{Bounds, Constraints, Measure, Path, Property, Quantity};
use crate::drill::{Json, Large, Type};
use crate::random::{Draw, Rng};

type Sizes = RangeInclusive<usize>;
type Values = RangeInclusive<i32>;

/// The kinds of argument that need no code.
enum Shape<'a> {
    Int(Values),
    /// An array or a linked list.
    Ints {
        len: Sizes,
        values: Values,
        distinct: bool,
        sorted: bool,
    },
    Text {
        len: Sizes,
        alphabet: &'a str,
    },
    Words {
        count: Sizes,
        len: Sizes,
        alphabet: &'a str,
    },
    Matrix {
        rows: Sizes,
        columns: Sizes,
        values: Values,
    },
    Intervals {
        count: Sizes,
        starts: Values,
        ends: Values,
    },
    Square {
        side: Sizes,
        values: Values,
    },
    Tree {
        nodes: Sizes,
        values: Values,
        distinct: bool,
        sorted: bool,
    },
}

pub fn generate(constraints: &Constraints, draw: &mut Draw) -> Result<Json> {
    let args = arguments(constraints, &mut |shape| small(shape, draw));
    Ok(Json::of(&args.context("cases.rs needs a `generate`")?))
}

/// Every size and every number is at its greatest, and the items are random. As from a drill's own
/// `large`, a single argument is given bare.
pub fn large(constraints: &Constraints, rng: &mut Rng) -> Result<Vec<Large>> {
    let has_tree = constraints.params().iter().any(|(_, ty)| ty.is_tree());
    let kinds: &[_] = match has_tree {
        true => &TreeShape::LARGE,
        false => &[("the largest input", TreeShape::Balanced)],
    };
    let mut cases = Vec::new();
    for &(name, tree_shape) in kinds {
        let args = arguments(constraints, &mut |shape| {
            largest(shape, tree_shape, tree_shape.most_nodes(usize::MAX), rng)
        });
        cases.push(match &args.context("cases.rs needs a `large`")?[..] {
            [only] => Large::new(name, only),
            args => Large::new(name, args),
        });
    }
    Ok(cases)
}

/// The same, with each tree a chain of as many nodes as the limits allow.
pub fn deepest(constraints: &Constraints, chain: TreeShape, rng: &mut Rng) -> Result<Vec<Value>> {
    arguments(constraints, &mut |shape| {
        largest(shape, chain, usize::MAX, rng)
    })
}

fn arguments(
    constraints: &Constraints,
    make: &mut dyn FnMut(Shape) -> Value,
) -> Result<Vec<Value>> {
    ensure!(!constraints.is_class(), "a class has no default cases");
    let mut args = Vec::new();
    for (path, ty) in constraints.params() {
        args.push(make(shape(constraints, path, ty, &args)?));
    }
    Ok(args)
}

fn shape<'a>(
    constraints: &'a Constraints,
    path: &Path,
    ty: &Type,
    earlier: &[Value],
) -> Result<Shape<'a>> {
    let bounds = |path: &Path, measure| -> Result<Bounds> {
        let quantity = Quantity::new(path, measure);
        let bounds = constraints
            .bounds(&quantity, earlier)
            .filter(|(low, high)| low <= high);
        bounds.with_context(|| format!("the constraints give no range for {}", quantity.label))
    };
    let sizes = |path: &Path| -> Result<Sizes> {
        let (low, high) = bounds(path, Measure::Length)?;
        Ok(low.try_into()?..=high.try_into()?)
    };
    let values = |path: &Path| -> Result<Values> {
        let (low, high) = bounds(path, Measure::Value)?;
        Ok(low.try_into()?..=high.try_into()?)
    };
    let alphabet = || {
        let alphabet = constraints.alphabet(&path.param);
        alphabet.with_context(|| format!("the constraints give no alphabet for {path}"))
    };
    let has = |property| constraints.has(path, &property);
    let (item, cell) = (path.each(), path.each().each());
    Ok(match (ty.innermost(), ty.depth()) {
        (Type::Int, 0) => Shape::Int(values(path)?),
        (Type::Int, 1) | (Type::ListNode, 0) => Shape::Ints {
            len: sizes(path)?,
            values: values(&item)?,
            distinct: has(Property::Distinct),
            sorted: has(Property::Sorted),
        },
        (Type::Int, 2) if has(Property::Square) => Shape::Square {
            side: sizes(path)?,
            values: values(&cell)?,
        },
        (Type::Int, 2) if has(Property::Rectangular) => Shape::Matrix {
            rows: sizes(path)?,
            columns: sizes(&item)?,
            values: values(&cell)?,
        },
        (Type::Int, 2) if constraints.is_interval(&item) && !has(Property::Distinct) => {
            Shape::Intervals {
                count: sizes(path)?,
                starts: values(&item.at(0))?,
                ends: values(&item.at(1))?,
            }
        }
        (Type::String, 0) => Shape::Text {
            len: sizes(path)?,
            alphabet: alphabet()?,
        },
        (Type::String, 1) if !has(Property::Rectangular) && !has(Property::Distinct) => {
            Shape::Words {
                count: sizes(path)?,
                len: sizes(&item)?,
                alphabet: alphabet()?,
            }
        }
        (Type::TreeNode | Type::NextTreeNode, 0) => Shape::Tree {
            nodes: sizes(path)?,
            values: values(&item)?,
            distinct: has(Property::Distinct),
            sorted: has(Property::SearchTree),
        },
        _ => bail!("there is no default for `{path}: {ty}` under these constraints"),
    })
}

fn small(shape: Shape, draw: &mut Draw) -> Value {
    match shape {
        Shape::Int(values) => draw.int(values).into(),
        Shape::Ints {
            len,
            values,
            distinct,
            sorted,
        } => {
            let list = if distinct {
                draw.distinct(len, values)
            } else {
                draw.ints(len, values)
            };
            sort_if(sorted, list).into()
        }
        Shape::Text { len, alphabet } => draw.text(len, alphabet).into(),
        Shape::Words {
            count,
            len,
            alphabet,
        } => draw
            .vec(count, |draw| draw.text(len.clone(), alphabet))
            .into(),
        Shape::Matrix {
            rows,
            columns,
            values,
        } => draw.matrix(rows, columns, values).into(),
        Shape::Intervals {
            count,
            starts,
            ends,
        } => json!(draw.intervals(count, starts, ends)),
        Shape::Square { side, values } => draw.square(side, values).into(),
        Shape::Tree {
            nodes,
            values,
            distinct,
            sorted,
        } => json!(match (sorted, distinct) {
            (true, _) => draw.search_tree(nodes, values),
            (_, true) => draw.distinct_tree(nodes, values),
            _ => draw.tree(nodes, values),
        }),
    }
}

fn largest(shape: Shape, tree_shape: TreeShape, most_nodes: usize, rng: &mut Rng) -> Value {
    let mut list = |len, values, distinct, sorted| {
        sort_if(
            sorted,
            if distinct {
                rng.distinct(len, values)
            } else {
                rng.ints(len, values)
            },
        )
    };
    match shape {
        Shape::Int(values) => (*values.end()).into(),
        Shape::Ints {
            len,
            values,
            distinct,
            sorted,
        } => list(*len.end(), values, distinct, sorted).into(),
        Shape::Text { len, alphabet } => rng.text(*len.end(), alphabet).into(),
        Shape::Words {
            count,
            len,
            alphabet,
        } => (0..*count.end())
            .map(|_| rng.text(*len.end(), alphabet))
            .collect(),
        Shape::Matrix {
            rows,
            columns,
            values,
        } => rng.matrix(*rows.end(), *columns.end(), values).into(),
        Shape::Intervals {
            count,
            starts,
            ends,
        } => {
            let least_width = i32::from(starts != ends);
            let interval = |_| {
                let start = rng.int(starts.clone());
                json!([start, rng.int(start + least_width..=*ends.end())])
            };
            (0..*count.end()).map(interval).collect()
        }
        Shape::Square { side, values } => rng.matrix(*side.end(), *side.end(), values).into(),
        Shape::Tree {
            nodes,
            values,
            distinct,
            sorted,
        } => {
            let values = list(
                most_nodes.min(*nodes.end()),
                values,
                distinct || sorted,
                sorted,
            );
            json!(rng.tree(tree_shape, &values))
        }
    }
}

fn sort_if(sorted: bool, mut list: Vec<i32>) -> Vec<i32> {
    if sorted {
        list.sort_unstable();
    }
    list
}
