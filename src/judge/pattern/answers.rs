//! How the wrong answers relate to the right ones.

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashMap};

use anyhow::Result;
use serde_json::Value;

use super::{LEAST_PASSING, Sample};
use crate::drill::{Json, Notation, Order, Signature, Type};
use crate::judge::rules::{Rules, matches};

/// The wrong answers that it takes to show an exact relation, such as "1 too high".
const LEAST_FOR_EXACT: usize = 3;
/// A relation such as "too high" would hold of half of all wrong answers by chance.
const LEAST_FOR_LOOSE: usize = 12;
const LONGEST_QUOTED: usize = 30;

/// A wrong answer, with the right one.
struct Pair {
    expected: Value,
    got: Value,
    differences: OnceCell<Differences>,
}

/// How two lists differ, whatever their order.
#[derive(Default)]
struct Differences {
    missing: usize,
    extra: usize,
    /// How many of the extra items are further copies of one that is expected.
    repeated: usize,
}

/// The wrong answers. Those of large cases are parsed only once a relation holds of the others.
struct Pairs<'a> {
    small: Vec<Pair>,
    large: OnceCell<Vec<Pair>>,
    parse_large: &'a dyn Fn() -> Vec<Pair>,
}

pub fn same_for_all(notation: Notation, samples: &[Sample]) -> Option<String> {
    let got = samples[0].result.reply.as_ref().ok()?;
    let is_same = |it: &Sample| it.result.reply.as_ref() == Ok(got);
    let shown = quoted(notation, &got.value()).map_or(String::new(), |it| format!(", {it},"));
    let is_telling = samples
        .iter()
        .any(|it| it.case.expected != samples[0].case.expected);
    (is_telling && samples.len() >= LEAST_PASSING && samples.iter().all(is_same))
        .then(|| format!("It gives the same answer{shown} to every case."))
}

/// A sentence that holds of every failing case. There is none if the code ever failed to answer.
pub fn relation(rules: Rules, notation: Notation, samples: &[Sample]) -> Result<Option<String>> {
    let failing = samples.iter().filter(|it| it.has_failed());
    let answered = failing.map(|it| Some((it, it.result.reply.as_ref().ok()?)));
    let Some(wrong) = answered.collect::<Option<Vec<(&Sample, &Json)>>>() else {
        return Ok(None);
    };
    let Some((first, first_got)) = wrong.first().filter(|_| wrong.len() >= LEAST_FOR_EXACT) else {
        return Ok(None);
    };
    let signature = &rules.manifest.signature;
    let function = &signature.functions()[0];
    let outputs = match signature {
        Signature::Class(_) => return Ok(of_calls(&wrong)),
        Signature::RoundTrip(_) => vec![&function.params[0].ty],
        Signature::Function(_) => function.outputs(),
    };
    let mut params = function.params.iter().enumerate();
    let is_given_back = |at: usize| wrong.iter().all(|(it, got)| it.args()[at] == got.value());
    if let Some((_, param)) = params.find(|(at, it)| outputs == [&it.ty] && is_given_back(*at))
        && (param.ty.depth() > 0 || wrong.len() >= LEAST_FOR_LOOSE)
    {
        return Ok(Some(format!(
            "Every wrong answer is `{}`, unchanged.",
            param.name
        )));
    }
    let parse = |is_small: bool| {
        let chosen = wrong.iter().filter(|(it, _)| it.is_small() == is_small);
        let pair = |(it, got): &(&Sample, &Json)| Pair {
            expected: comparable(&it.case.expected, rules.manifest.order),
            got: comparable(got, rules.manifest.order),
            differences: OnceCell::new(),
        };
        Vec::from_iter(chosen.map(pair))
    };
    let pairs = Pairs {
        small: parse(true),
        large: OnceCell::new(),
        parse_large: &|| parse(false),
    };
    // Where several answers are right, a difference from one of them says nothing.
    let (args, expected) = (&first.case.args, &first.case.expected);
    let has_one_answer = rules.cases.check(args, expected, first_got)?.is_none();
    let how = match outputs[..] {
        _ if !has_one_answer => None,
        [Type::Bool] => return Ok(of_booleans(&pairs, notation, samples)),
        [Type::Int | Type::Long | Type::Double] => of_numbers(&pairs),
        [Type::String] => of_texts(&pairs),
        [Type::TreeNode] => of_trees(&pairs),
        // Doubles that are not equal may still be close enough.
        [ty] if *ty.innermost() == Type::Double => None,
        [ty] if ty.depth() > 0 || *ty == Type::ListNode => of_lists(&pairs, rules.manifest.order),
        _ => None,
    };
    let is_constant = wrong.iter().all(|(_, got)| got == first_got);
    let constant = quoted(notation, &first_got.value()).filter(|_| is_constant);
    let how = constant.map(|value| format!("is {value}")).or(how);
    let how = how.map(|how| format!("Every wrong answer {how}."));
    Ok(how.or_else(|| same_expected(&wrong, samples, notation).filter(|_| has_one_answer)))
}

/// For an edge such as "there is no way", which has an answer of its own.
fn same_expected(
    wrong: &[(&Sample, &Json)],
    samples: &[Sample],
    notation: Notation,
) -> Option<String> {
    let expected = &wrong[0].0.case.expected;
    let with_it = samples.iter().filter(|it| it.case.expected == *expected);
    let share = with_it.count() as f64 / samples.len() as f64;
    let is_unlikely = share.powi(wrong.len() as i32 - 1) < 1e-4;
    let shown = quoted(notation, &expected.value())?;
    (is_unlikely && wrong.iter().all(|(it, _)| it.case.expected == *expected))
        .then(|| format!("In every failing case the right answer is {shown}."))
}

fn of_calls(wrong: &[(&Sample, &Json)]) -> Option<String> {
    let (mut answering, mut wrongly) = (BTreeSet::new(), BTreeSet::new());
    for (sample, got) in wrong {
        let (expected, got) = (sample.case.expected.items(), got.value());
        for (at, expected) in expected.iter().enumerate() {
            let method = sample.args()[0][at].as_str()?;
            answering.extend(Some(method).filter(|_| !expected.is_null()));
            wrongly.extend(Some(method).filter(|_| !matches(expected, &got[at])));
        }
    }
    let method = wrongly.first()?;
    (wrongly.len() == 1 && answering.len() > 1 && wrong.len() >= LEAST_FOR_LOOSE)
        .then(|| format!("Only `{method}` ever gives a wrong answer."))
}

fn of_booleans(pairs: &Pairs, notation: Notation, samples: &[Sample]) -> Option<String> {
    let said = pairs.small.first()?.got.as_bool()?;
    let passing = samples.iter().filter(|it| !it.has_failed());
    if passing.clone().count() == 0 && pairs.all(|it| it.got.is_boolean()) {
        return Some("It gives the opposite answer to every case.".to_owned());
    }
    let rightly_said = passing.filter(|it| it.case.expected.value() == said);
    let is_one_way = rightly_said.count() >= LEAST_PASSING && pairs.all(|it| it.got == said);
    let [said, right] = [said, !said].map(|flag| notation.booleans[usize::from(flag)]);
    (is_one_way && pairs.small.len() >= LEAST_PASSING).then(|| {
        format!("It errs in one direction: every wrong answer is `{said}`, and none is `{right}`.")
    })
}

fn of_numbers(pairs: &Pairs) -> Option<String> {
    let all = |holds: &dyn Fn(f64, f64) -> bool| {
        pairs
            .all(|it| (it.expected.as_f64().zip(it.got.as_f64())).is_some_and(|(e, g)| holds(e, g)))
    };
    let wraps = |it: &Pair| {
        let both = it.expected.as_i64().zip(it.got.as_i64());
        both.is_some_and(|(expected, got)| expected as i32 == got as i32)
    };
    let first = pairs.small.first()?;
    let excess = first.got.as_f64()? - first.expected.as_f64()?;
    let side = if excess > 0.0 { "high" } else { "low" };
    let words = match () {
        () if pairs.all(wraps) => "is right in its lowest 32 bits, as after an overflow",
        () if first.expected.is_f64() && all(&|e, g| g == e.floor() || g == e.trunc()) => {
            "is the right one without its fraction"
        }
        () if excess != 0.0 && all(&|e, g| g - e == excess) => {
            return Some(format!("is {} too {side}", excess.abs()));
        }
        () if all(&|e, g| g == 2.0 * e) => "is twice the right one",
        () if all(&|e, g| g == -e) => "is the right one with the other sign",
        () if pairs.is_many() && all(&|e, g| (g - e) * excess > 0.0) => {
            return Some(format!("is too {side}"));
        }
        () => return None,
    };
    Some(words.to_owned())
}

fn of_texts(pairs: &Pairs) -> Option<String> {
    let all = |holds: fn(&str, &str) -> bool| {
        pairs
            .all(|it| (it.expected.as_str().zip(it.got.as_str())).is_some_and(|(e, g)| holds(e, g)))
    };
    let words = match () {
        () if all(|e, g| e.chars().rev().eq(g.chars())) => "is the right one, reversed",
        () if all(|e, g| e.starts_with(g)) => "is the right one with its end cut off",
        () if all(|e, g| e.ends_with(g)) => "is the right one with its start cut off",
        () if all(|e, g| g.starts_with(e)) => "is the right one with more after it",
        () if pairs.is_many() && all(|e, g| g.len() < e.len()) => "is too short",
        () if pairs.is_many() && all(|e, g| g.len() > e.len()) => "is too long",
        () => return None,
    };
    Some(words.to_owned())
}

fn of_trees(pairs: &Pairs) -> Option<String> {
    let words = match () {
        () if pairs.all_differ(|it| it.missing + it.extra == 0) => {
            "has the right values, in the wrong places"
        }
        () if pairs.all_differ(|it| it.extra == 0 && it.missing > 0) => "lacks some of the nodes",
        () => return None,
    };
    Some(words.to_owned())
}

fn of_lists(pairs: &Pairs, order: Order) -> Option<String> {
    let all = |holds: &dyn Fn(&[Value], &[Value]) -> bool| {
        pairs.all(|it| match (&it.expected, &it.got) {
            (Value::Array(expected), Value::Array(got)) => holds(expected, got),
            _ => false,
        })
    };
    let in_order = |holds: fn(&[Value], &[Value]) -> bool| order == Order::Exact && all(&holds);
    let is_off_by = |by: i64| {
        let is_off =
            |(e, g): (&Value, &Value)| e.as_i64().is_some_and(|e| *g == e.saturating_add(by));
        order == Order::Exact && all(&|e, g| e.len() == g.len() && e.iter().zip(g).all(is_off))
    };
    let words = match () {
        // Counting leaves nulls out, which is only right for a tree.
        () if !all(&|_, g| !g.contains(&Value::Null)) => return None,
        () if in_order(|e, g| e.iter().rev().eq(g)) => "is the right one, reversed",
        () if order == Order::Exact && pairs.all_differ(|it| it.missing + it.extra == 0) => {
            "has the right values, in the wrong order"
        }
        () if in_order(|e, g| e.len() == g.len() + 1 && e.starts_with(g)) => {
            "lacks only the last item"
        }
        () if in_order(|e, g| e.len() == g.len() + 1 && e.ends_with(g)) => {
            "lacks only the first item"
        }
        () if in_order(|e, g| e.starts_with(g)) => "is right as far as it goes, but ends early",
        () if pairs.all_differ(|it| (it.missing, it.extra) == (1, 0)) => "lacks exactly one item",
        () if pairs.all_differ(|it| it.extra == 0 && it.missing > 0) => {
            "has only right items, but lacks some"
        }
        () if pairs.all_differ(|it| it.missing == 0 && it.extra == it.repeated && it.extra > 0) => {
            "has all the right items, but some too often"
        }
        () if pairs.all_differ(|it| (it.missing, it.extra) == (0, 1)) => {
            "has all the right items, and one more"
        }
        () if pairs.all_differ(|it| it.missing == 0 && it.extra > 0) => {
            "has all the right items, and more"
        }
        () if in_order(|e, g| e.len() == g.len() && e.len() > 1 && e[1..] == g[1..]) => {
            "is right but for its first item"
        }
        () if in_order(|e, g| {
            e.len() == g.len() && e.len() > 1 && e[..e.len() - 1] == g[..e.len() - 1]
        }) =>
        {
            "is right but for its last item"
        }
        () if all(&|e, g| e.len() == g.len() && g.windows(2).all(|two| two[0] == two[1]))
            && pairs.is_many() =>
        {
            "has the right number of items, but they are all the same"
        }
        () if is_off_by(1) => "has every value 1 too high",
        () if is_off_by(-1) => "has every value 1 too low",
        () if pairs.is_many() && all(&|e, g| g.len() < e.len()) => "has too few items",
        () if pairs.is_many() && all(&|e, g| g.len() > e.len()) => "has too many items",
        () => return None,
    };
    Some(words.to_owned())
}

/// Items are counted, so only the order within each has to be made the same. Sorting the whole, as
/// the judge does, would take longer than the rest of a pattern.
fn comparable(answer: &Json, order: Order) -> Value {
    let mut answer = answer.value();
    let items = answer.as_array_mut().filter(|_| order == Order::AnyNested);
    for inner in items.into_iter().flatten().filter_map(Value::as_array_mut) {
        inner.sort_by(|a, b| (a.as_i64(), a.as_str()).cmp(&(b.as_i64(), b.as_str())));
    }
    answer
}

fn quoted(notation: Notation, value: &Value) -> Option<String> {
    let text = notation.write(value, None, LONGEST_QUOTED);
    (text.len() <= LONGEST_QUOTED && !text.contains('`')).then(|| format!("`{text}`"))
}

impl Pairs<'_> {
    fn all(&self, holds: impl Fn(&Pair) -> bool) -> bool {
        self.small.iter().all(&holds) && self.large.get_or_init(self.parse_large).iter().all(holds)
    }

    fn all_differ(&self, holds: fn(&Differences) -> bool) -> bool {
        self.all(|pair| holds(pair.differences.get_or_init(|| pair.count_differences())))
    }

    fn is_many(&self) -> bool {
        self.small.len() >= LEAST_FOR_LOOSE
    }
}

impl Pair {
    /// The nulls that give a tree its shape are left out.
    fn count_differences(&self) -> Differences {
        let mut counts: HashMap<&Value, [usize; 2]> = HashMap::new();
        for (side, list) in [&self.expected, &self.got].into_iter().enumerate() {
            for item in list
                .as_array()
                .into_iter()
                .flatten()
                .filter(|it| !it.is_null())
            {
                counts.entry(item).or_default()[side] += 1;
            }
        }
        let mut differences = Differences::default();
        for [expected, got] in counts.into_values() {
            differences.missing += expected.saturating_sub(got);
            differences.extra += got.saturating_sub(expected);
            differences.repeated += got.saturating_sub(expected) * usize::from(expected > 0);
        }
        differences
    }
}
