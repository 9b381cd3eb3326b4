//! The calls of a class that has `push(value)`, `pop()` and queries without arguments.

use std::ops::RangeInclusive;

use super::calls::{CallArgs, call_args};
use super::checks::require;
use crate::drill::Validity;
use crate::random::{Draw, Rng};

impl Draw {
    /// Up to `most` pushes, each with up to three more calls, among which pops never outrun pushes.
    /// Often all that is left is popped at the end.
    pub fn push_pop_calls(
        &mut self,
        class: &str,
        queries: &[&str],
        most: usize,
        range: RangeInclusive<i32>,
    ) -> CallArgs<i32> {
        let (mut names, mut held) = (Vec::new(), 0);
        let propose = |rng: &mut Rng| {
            let len = (2 + rng.len(0..=most)).min(most);
            rng.patterned_ints(len, range.clone())
        };
        let mut add = |draw: &mut Self, name: &'static str, args: Vec<i32>, held: usize| {
            names.push((name, args));
            if !queries.is_empty() {
                let query = draw.pick(queries);
                if draw.chance(0.8) && (held > 0 || !needs_a_value(query)) {
                    names.push((query, Vec::new()));
                }
            }
        };
        self.vec_like(1..=most, propose, |draw, wanted| {
            let value = draw.record_int(range.clone(), wanted);
            held += 1;
            add(draw, "push", vec![value], held);
            for _ in 0..held.min(draw.pick(&[0, 0, 0, 0, 0, 1, 1, 3])) {
                held -= 1;
                add(draw, "pop", Vec::new(), held);
            }
        });
        if self.chance(0.7) {
            for left in (0..held).rev() {
                add(self, "pop", Vec::new(), left);
            }
        }
        call_args(class, Vec::new(), names)
    }
}

/// Pushes all the values, and then makes the calls of `then` that many times over.
pub fn push_all_then(class: &str, values: Vec<i32>, then: &[&str]) -> CallArgs<i32> {
    let mut calls = Vec::new();
    for &value in &values {
        calls.push(("push", vec![value]));
    }
    for name in then.repeat(values.len()) {
        calls.push((name, Vec::new()));
    }
    call_args(class, Vec::new(), calls)
}

/// `names` starts with the constructor.
pub fn never_reads_when_empty(names: &[String]) -> Validity {
    let mut held = 0;
    for name in &names[1..] {
        if held == 0 && needs_a_value(name) {
            return require(
                false,
                &format!("{name} is called only when a value is held"),
            );
        }
        held += i32::from(name == "push") - i32::from(name == "pop");
    }
    Ok(())
}

fn needs_a_value(method: &str) -> bool {
    method != "push" && method != "empty"
}
