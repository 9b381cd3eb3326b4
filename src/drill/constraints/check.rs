//! Checks a case against a rule. The arguments are taken to have the signature's types.

use std::collections::{HashSet, VecDeque};

use serde_json::Value;

use super::expr::{Expr, Measure, Quantity};
use super::path::{Index, Path};
use super::rule::{Property, Relation, Rule};
use crate::drill::{Param, Signature};

/// The values of a case, or of its first few arguments, by parameter.
pub struct Arguments<'a> {
    values: Vec<(&'a str, &'a Value)>,
    calls: usize,
}

impl<'a> Arguments<'a> {
    pub fn new(signature: &'a Signature, args: &'a [Value]) -> Self {
        let mut values = Vec::new();
        let mut add = |params: &'a [Param], args: &'a [Value]| {
            values.extend(params.iter().map(|param| &*param.name).zip(args));
        };
        let (Signature::Class(class), [names, lists]) = (signature, args) else {
            add(&signature.functions()[0].params, args);
            return Self { values, calls: 0 };
        };
        for (name, list) in items(names).iter().zip(items(lists)) {
            let method = class.methods.iter().find(|method| *name == method.name);
            add(
                method.map_or(&class.constructor, |method| &method.params),
                items(list),
            );
        }
        let calls = items(names).len().saturating_sub(1);
        Self { values, calls }
    }

    /// `Err` says what was found instead, as in "nums[i] is 0".
    pub fn check(&self, rule: &Rule) -> Result<(), String> {
        match rule {
            Rule::Compare(left, relation, right) => self.compare(left, *relation, right),
            Rule::Has(path, property) => {
                let mut found = self.at(path).into_iter();
                let fault = found.find_map(|value| fault(value, property));
                fault.map_or(Ok(()), |fault| Err(format!("{path} {fault}")))
            }
        }
    }

    /// The value of a quantity that has just one.
    pub fn single(&self, quantity: &Quantity) -> Option<i128> {
        self.measure(quantity)
            .pop()
            .filter(|_| !quantity.path.is_many())
    }

    fn compare(&self, left: &Expr, relation: Relation, right: &Expr) -> Result<(), String> {
        let (lefts, rights) = (self.evaluate(left)?, self.evaluate(right)?);
        let fails = |&(a, b): &(i128, i128)| !relation.holds(a, b);
        let failure = match (&lefts[..], &rights[..]) {
            (&[a], _) => rights.iter().map(|&b| (a, b)).find(fails),
            (_, &[b]) => lefts.iter().map(|&a| (a, b)).find(fails),
            _ => lefts.into_iter().zip(rights).find(fails),
        };
        let Some((a, b)) = failure else {
            return Ok(());
        };
        let mut facts = Vec::new();
        for (side, value) in [(left, a), (right, b)] {
            for quantity in side.quantities() {
                let value = self.single(quantity).unwrap_or(value);
                facts.push(format!("{} is {value}", quantity.label));
            }
        }
        facts.dedup();
        Err(facts.join(" and "))
    }

    fn evaluate(&self, expr: &Expr) -> Result<Vec<i128>, String> {
        if let Some(quantity) = expr.as_many() {
            return Ok(self.measure(quantity));
        }
        match expr.bounds(&|quantity| self.single(quantity).map(|value| (value, value))) {
            Some((value, _)) => Ok(vec![value]),
            None => Err("a list is too short".to_owned()),
        }
    }

    fn measure(&self, quantity: &Quantity) -> Vec<i128> {
        if quantity.measure == Measure::Calls {
            return vec![self.calls as i128];
        }
        let mut numbers = Vec::new();
        for value in self.at(&quantity.path) {
            numbers.push(match quantity.measure {
                Measure::Length => length(value),
                Measure::TotalLength => items(value).iter().map(length).sum(),
                _ => value.as_i64().unwrap_or_default().into(),
            });
        }
        numbers
    }

    fn at(&self, path: &Path) -> Vec<&'a Value> {
        let mut found = Vec::new();
        for &(param, value) in &self.values {
            if param == path.param {
                follow(value, &path.indices, &mut found);
            }
        }
        found
    }
}

fn follow<'a>(value: &'a Value, indices: &[Index], found: &mut Vec<&'a Value>) {
    match indices {
        // A tree has `null` for a missing child.
        [] if value.is_null() => {}
        [] => found.push(value),
        [Index::Each, rest @ ..] => {
            for item in items(value) {
                follow(item, rest, found);
            }
        }
        [Index::At(place), rest @ ..] => follow(&value[place], rest, found),
    }
}

fn fault(value: &Value, property: &Property) -> Option<String> {
    let list = items(value);
    let unless = |holds: bool, fault: &str| (!holds).then(|| fault.to_owned());
    match property {
        Property::Alphabet(alphabet) => match value.as_str() {
            Some(text) => {
                let stray = text.chars().find(|&letter| !alphabet.contains(letter))?;
                Some(format!("holds {stray:?}"))
            }
            None => list.iter().find_map(|item| fault(item, property)),
        },
        Property::Distinct => {
            let mut seen = HashSet::with_capacity(list.len());
            let repeat = list
                .iter()
                .find(|&item| !item.is_null() && !seen.insert(item))?;
            Some(format!("holds {:.80} twice", repeat.to_string()))
        }
        Property::Sorted => unless(list.is_sorted_by_key(Value::as_i64), "is out of order"),
        Property::Rectangular => {
            let even = list
                .windows(2)
                .all(|rows| length(&rows[0]) == length(&rows[1]));
            unless(even, "has rows of different lengths")
        }
        Property::Square => unless(
            list.iter().all(|row| length(row) == length(value)),
            "is not square",
        ),
        Property::SearchTree => unless(is_search_tree(list), "is out of order or repeats a value"),
    }
}

/// Each place in level order has the open interval that its ancestors leave for it.
fn is_search_tree(level_order: &[Value]) -> bool {
    let mut places = VecDeque::from([(i64::MIN, i64::MAX)]);
    level_order.iter().all(|entry| {
        let (Some((low, high)), Some(value)) = (places.pop_front(), entry.as_i64()) else {
            return true;
        };
        places.extend([(low, value), (value, high)]);
        low < value && value < high
    })
}

fn length(value: &Value) -> i128 {
    match value.as_str() {
        Some(text) => text.chars().count() as i128,
        None => items(value).iter().filter(|item| !item.is_null()).count() as i128,
    }
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
