/// Each node's value, and the index that its `random` leads to.
type List = Vec<(i32, Option<usize>)>;

/// Some lists have no random links, so that a fault in copying them is told from any other.
fn generate(draw: &mut Draw) -> List {
    let has_links = draw.chance(0.65);
    let values = |rng: &mut Rng| {
        let len = rng.len(head::LEN);
        rng.patterned_ints(len, head::RANGE)
    };
    let mut list = draw.vec_like(head::LEN, values, |draw, value| {
        let value = draw.record_int(head::RANGE, value);
        let (is_linked, target) = (draw.chance(0.8), draw.uniform_int(0..=999));
        (value, (has_links && is_linked).then_some(target as usize))
    });
    let len = list.len();
    for (_, target) in &mut list {
        *target = target.map(|index| index % len);
    }
    list
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let to_the_last: List = vec![(head::MAX, Some(head::MAX_LEN - 1)); head::MAX_LEN];
    vec![
        Large::new("a full list", random_list(rng, head::MAX_LEN)),
        Large::new("equal values that all lead to the last", to_the_last),
    ]
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    let long = Large::past_limits("a long list", [20, 20_000], |len| random_list(rng, len));
    vec![long.exposes("walks-to-each-target")]
}

/// A copy is written just as its original is.
fn brute(list: List) -> List {
    list
}

fn random_list(rng: &mut Rng, len: usize) -> List {
    Vec::from_iter((0..len).map(|_| (rng.int(head::RANGE), Some(rng.below(len)))))
}
