//! Which inputs a drill allows, and which answers it accepts.

use anyhow::Result;
use serde_json::Value;

use crate::drill::{CaseSource, Json, Manifest, Order, Type, Validity, check_args};

/// Doubles may differ by this much, absolutely or relatively.
const TOLERANCE: f64 = 1e-5;

#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub manifest: &'a Manifest,
    pub cases: &'a dyn CaseSource,
}

impl Rules<'_> {
    /// Whether the arguments have the right types and keep within the limits.
    pub fn admits(&self, args: &Json) -> Result<Validity> {
        match check_args(&self.manifest.signature, args) {
            Ok(()) => self.cases.valid(args),
            broken => Ok(broken),
        }
    }

    /// Whether `got` is a right answer. The inner `Err` says what is wrong with it, and is empty where
    /// showing both values is explanation enough.
    pub fn accepts(&self, args: &Json, expected: &Json, got: &Json) -> Result<Validity> {
        if expected == got {
            return Ok(Ok(()));
        }
        if let Some(validity) = self.cases.check(args, expected, got)? {
            return Ok(validity);
        }
        let (expected, got) = (self.in_order(expected), self.in_order(got));
        if matches(&expected, &got) {
            return Ok(Ok(()));
        }
        let other_kind = |(wanted, got)| format!("It returned {got} where {wanted} is wanted.");
        Ok(Err(first_kind_mismatch(&expected, &got)
            .map(other_kind)
            .unwrap_or_default()))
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
        // LeetCode writes no value as either of these.
        (Value::Bool(false), Value::Null) => true,
        (Value::String(text), Value::Null) => text.is_empty(),
        _ => expected == got,
    }
}

/// The first place, however deep, where the kind of value is not the expected one.
fn first_kind_mismatch(expected: &Value, got: &Value) -> Option<(&'static str, &'static str)> {
    let (Value::Array(expected), Value::Array(got)) = (expected, got) else {
        return Some((kind_of(expected), kind_of(got))).filter(|(wanted, got)| wanted != got);
    };
    // A tree has nulls wherever its shape puts them, and a whole number will do for a double.
    let is_comparable =
        |(a, b): &(&Value, &Value)| !(a.is_null() || b.is_null() || (a.is_f64() && b.is_number()));
    let mut pairs = expected.iter().zip(got).filter(is_comparable);
    pairs.find_map(|(expected, got)| first_kind_mismatch(expected, got))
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

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::first_kind_mismatch;

    #[test]
    fn a_wrong_kind_is_found_inside_lists_but_not_in_the_shape_of_a_tree() {
        let found = first_kind_mismatch(&json!([[true], [false]]), &json!([[true], [0]]));
        assert_eq!(found, Some(("a boolean", "an integer")));
        assert_eq!(
            first_kind_mismatch(&json!([1, null, 2]), &json!([1, 2, null])),
            None
        );
        assert_eq!(first_kind_mismatch(&json!([0.5]), &json!([1])), None);
    }
}
