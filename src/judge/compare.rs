//! Whether an answer is right.

use anyhow::Result;
use serde_json::Value;

use super::Rules;
use crate::drill::{Json, Order, Type, Validity, check_args};

/// Doubles may differ by this much, absolutely or relatively.
const TOLERANCE: f64 = 1e-5;

impl Rules<'_> {
    /// Whether the arguments have the right types and keep within the limits.
    pub fn admits(&self, args: &Json) -> Result<Validity> {
        match check_args(&self.manifest.signature, args) {
            Ok(()) => self.cases.valid(args),
            broken => Ok(broken),
        }
    }

    /// `Err` holds what is wrong, or nothing where the two values say it all.
    pub fn accepts(&self, args: &Json, expected: &Json, got: &Json) -> Result<Validity> {
        if expected == got {
            return Ok(Ok(()));
        }
        if let Some(ruling) = self.cases.check(args, expected, got)? {
            return Ok(ruling);
        }
        let (expected, got) = (self.in_order(expected), self.in_order(got));
        Ok(match kind_of(&expected) {
            _ if matches(&expected, &got) => Ok(()),
            wanted if wanted == kind_of(&got) => Err(String::new()),
            wanted => Err(format!(
                "It returned {} where {wanted} is wanted.",
                kind_of(&got)
            )),
        })
    }

    /// The answer with whatever may come in any order sorted.
    pub(super) fn in_order(&self, answer: &Json) -> Value {
        let returned = self.manifest.signature.functions()[0].returns.as_ref();
        let order = self.manifest.order;
        let sort = |list: &mut Value| {
            if let Some(items) = list.as_array_mut() {
                items.sort_by_cached_key(Value::to_string);
            }
        };
        let mut answer = answer.value();
        if order == Order::AnyNested || returned == Some(&Type::GraphNode) {
            answer.as_array_mut().into_iter().flatten().for_each(sort);
        }
        if order != Order::Exact {
            sort(&mut answer);
        }
        answer
    }
}

/// Whether two values are equal, with doubles to within the tolerance.
pub fn matches(expected: &Value, got: &Value) -> bool {
    match (expected, got) {
        (Value::Array(expected), Value::Array(got)) => {
            expected.len() == got.len() && expected.iter().zip(got).all(|(a, b)| matches(a, b))
        }
        (Value::Number(number), _) if number.is_f64() => {
            let pair = number.as_f64().zip(got.as_f64());
            pair.is_some_and(|(a, b)| (a - b).abs() <= TOLERANCE * a.abs().max(1.0))
        }
        _ => expected == got,
    }
}

fn kind_of(value: &Value) -> &'static str {
    match value {
        Value::Null => "nothing",
        Value::Bool(_) => "a boolean",
        Value::Number(number) if number.is_f64() => "a floating-point number",
        Value::Number(_) => "an integer",
        Value::String(_) => "a string",
        Value::Array(_) => "a list",
        Value::Object(_) => "a map",
    }
}
