/// `x` is mostly a value of the list, so that both groups have nodes and ties occur.
fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let list = draw.ints(head::LEN, head::RANGE);
    let x = draw.int_like(x::RANGE, |rng| match list.is_empty() || rng.chance(0.2) {
        true => rng.boundary_int(x::RANGE),
        false => rng.pick(&list) + rng.pick(&[0, 0, 0, 1]),
    });
    (list, x)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let falling = Vec::from_iter(head::RANGE.rev().take(head::MAX_LEN));
    vec![
        Large::new("a full list", (rng.ints(head::MAX_LEN, head::RANGE), 0)),
        Large::new("the two halves change places", (falling, 0)),
    ]
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("a long list", [30, 60_000], |len| {
        (rng.ints(len, 0..=9), 5)
    })]
}

fn brute(mut list: Vec<i32>, x: i32) -> Vec<i32> {
    list.sort_by_key(|&value| value >= x);
    list
}
