/// Sorted random values nearly all repeat or nearly all differ, so most lists are built from runs.
fn generate(draw: &mut Draw) -> Vec<i32> {
    let mut list = draw.ints_like(head::LEN, head::RANGE, |rng| {
        let len = rng.len(head::LEN);
        if rng.chance(0.25) {
            return rng.patterned_ints(len, head::RANGE);
        }
        let (first, repeats) = (
            rng.pick(&[head::MIN, -3, -1, 0, 1]),
            rng.pick(&[0.2, 0.4, 0.6]),
        );
        runs(rng, len, first, repeats)
    });
    list.sort_unstable();
    list
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new(
            "a full list of short runs",
            runs(rng, head::MAX_LEN, head::MIN, 0.6)
                .into_iter()
                .map(|value| value.min(head::MAX))
                .collect::<Vec<_>>(),
        ),
        Large::new("one value throughout", vec![head::MAX; head::MAX_LEN]),
        Large::new("every value once", Vec::from_iter(head::RANGE)),
    ]
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("a long list", [30, 60_000], |len| {
        runs(rng, len, 0, 0.3)
    })]
}

fn brute(list: Vec<i32>) -> Vec<i32> {
    let occurs_once = |value: &i32| list.iter().filter(|&other| other == value).count() == 1;
    list.iter().copied().filter(occurs_once).collect()
}

/// Each value is the same as the last with the probability `repeats`, and otherwise one more.
fn runs(rng: &mut Rng, len: usize, first: i32, repeats: f64) -> Vec<i32> {
    let next = |value: &i32| Some(value + i32::from(!rng.chance(repeats)));
    std::iter::successors(Some(first), next).take(len).collect()
}
