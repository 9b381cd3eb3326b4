/// Splits one sorted list into two, so that they interleave and share values.
fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>) {
    let mut values = draw.ints(0..=list1::MAX_LEN + list2::MAX_LEN, list1::RANGE);
    values.sort_unstable();
    let share = draw.unrecorded(|rng| rng.pick(&[0.1, 0.5, 0.5, 0.5, 0.9]));
    let (mut first, mut second): (Vec<i32>, Vec<i32>) =
        values.iter().partition(|_| draw.chance(share));
    first.truncate(list1::MAX_LEN);
    second.truncate(list2::MAX_LEN);
    (first, second)
}

fn large(_: &mut Rng) -> Vec<Large> {
    let from = |low: i32, step| {
        (low..)
            .step_by(step)
            .take(list1::MAX_LEN)
            .collect::<Vec<_>>()
    };
    vec![
        Large::new(
            "two full lists that take turns",
            (from(list1::MIN, 4), from(list2::MIN + 2, 4)),
        ),
        Large::new(
            "two full lists far apart",
            (from(51, 1), from(list2::MIN, 1)),
        ),
    ]
}

fn brute(mut first: Vec<i32>, second: Vec<i32>) -> Vec<i32> {
    first.extend(second);
    first.sort_unstable();
    first
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("two long lists that take turns", [20, 20_000], |len| {
            [0, 1].map(|first| Vec::from_iter((0..len).map(|at| first + 2 * at)))
        })
        .work_of(|n| n),
    ]
}
