//! Arithmetic on numbers and on measurements of the arguments.

use super::path::Path;

#[derive(Debug, Clone)]
pub enum Expr {
    Number(i128),
    Quantity(Quantity),
    Binary(Box<Expr>, Operator, Box<Expr>),
}

#[derive(Debug, Clone, Copy)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Power,
}

/// A number that is taken from a case, such as `nums.length`.
#[derive(Debug, Clone)]
pub struct Quantity {
    pub path: Path,
    pub measure: Measure,
    /// What a message calls it.
    pub label: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Value,
    /// The number of items, characters or nodes.
    Length,
    /// The sum of the lengths of the items.
    TotalLength,
    /// The number of calls to a class, without the constructor.
    Calls,
}

/// The least and the greatest value, both included.
pub type Bounds = (i128, i128);

impl Quantity {
    pub fn new(path: &Path, measure: Measure) -> Self {
        let label = match measure {
            Measure::Value => path.to_string(),
            Measure::Length => format!("{path}.length"),
            Measure::TotalLength => format!("the total length of {}", path.each()),
            Measure::Calls => "the number of calls".to_owned(),
        };
        Self {
            path: path.clone(),
            measure,
            label,
        }
    }

    pub fn calls() -> Self {
        let path = Path {
            param: "calls".to_owned(),
            indices: Vec::new(),
            per_call: false,
        };
        Self::new(&path, Measure::Calls)
    }

    pub fn covers(&self, other: &Self) -> bool {
        self.measure == other.measure && self.path.covers(&other.path)
    }
}

impl Expr {
    /// Arithmetic on two numbers is done at once, not for each case.
    pub fn binary(left: Self, operator: Operator, right: Self) -> Self {
        match (left, right) {
            (Self::Number(a), Self::Number(b)) => Self::Number(operator.apply(a, b)),
            (left, right) => Self::Binary(Box::new(left), operator, Box::new(right)),
        }
    }

    /// The quantity, if the expression is just one that has many values in a case.
    pub fn as_many(&self) -> Option<&Quantity> {
        match self {
            Self::Quantity(quantity) if quantity.path.is_many() => Some(quantity),
            _ => None,
        }
    }

    pub fn quantities(&self) -> Vec<&Quantity> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Quantity(quantity) => vec![quantity],
            Self::Binary(left, _, right) => [left.quantities(), right.quantities()].concat(),
        }
    }

    /// Its bounds, given those of its quantities. Where those are exact, so is this.
    pub fn bounds(&self, of: &dyn Fn(&Quantity) -> Option<Bounds>) -> Option<Bounds> {
        match self {
            Self::Number(number) => Some((*number, *number)),
            Self::Quantity(quantity) => of(quantity),
            Self::Binary(left, operator, right) => {
                let ((a, b), (c, d)) = (left.bounds(of)?, right.bounds(of)?);
                // An even power is least where its base is nearest to zero.
                let bases = [a, b, 0.max(a).min(b)];
                let results = bases.map(|x| [c, d].map(|y| operator.apply(x, y)));
                let results = results.as_flattened();
                Some((*results.iter().min()?, *results.iter().max()?))
            }
        }
    }
}

impl Operator {
    fn apply(self, a: i128, b: i128) -> i128 {
        match self {
            Self::Add => a.saturating_add(b),
            Self::Subtract => a.saturating_sub(b),
            Self::Multiply => a.saturating_mul(b),
            Self::Power => a.saturating_pow(b.clamp(0, u32::MAX.into()) as u32),
        }
    }
}
