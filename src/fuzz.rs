//! What the property tests share.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

/// Settings under which a property test tries the same cases in every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// One of these texts with a few parts replaced, mostly by characters that mean something to a
/// parser.
pub fn damaged(texts: &'static [&'static str]) -> impl Strategy<Value = String> {
    let insert = r##"[a-z0-9(){}<>\[\]:,;="'`#/*\\ \né€😀-]{0,5}|(?s).{0,3}"##;
    let splices = prop::collection::vec((any::<Index>(), 0..12_usize, insert), 1..4);
    (select(texts), splices).prop_map(|(text, splices)| {
        let mut text = text.to_owned();
        for (at, len, new) in splices {
            let start = text.floor_char_boundary(at.index(text.len() + 1));
            text.replace_range(start..text.floor_char_boundary(start + len), &new);
        }
        text
    })
}

/// Nested lists of these leaves, and of numbers at and beyond the ends of every type.
pub fn values(leaves: &[&str]) -> impl Strategy<Value = Value> + use<> {
    let mut all = vec![
        json!(null),
        json!(true),
        json!(0.5),
        json!(1e99),
        json!(u64::MAX),
    ];
    all.extend([0, 1, -1, 1 << 31, u32::MAX.into(), i64::MIN].map(Value::from));
    all.extend(leaves.iter().map(|&leaf| json!(leaf)));
    select(all).prop_recursive(4, 24, 3, |inner| {
        prop::collection::vec(inner, 0..4).prop_map(Value::Array)
    })
}
