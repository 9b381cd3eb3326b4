/// Deals one sorted list into two: at random, unevenly, or with the lowest values all on one side.
fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>) {
    let values = draw.ascending_ints(1..=nums1::MAX_LEN, nums1::RANGE);
    let cut = draw.len(0..=values.len());
    let shares = draw.pick(&[
        [0.5, 0.5],
        [0.5, 0.5],
        [0.2, 0.2],
        [0.8, 0.8],
        [1.0, 0.0],
        [0.0, 1.0],
    ]);
    let (mut first, mut second) = (Vec::new(), Vec::new());
    for (at, value) in values.into_iter().enumerate() {
        if draw.chance(shares[usize::from(at >= cut)]) {
            first.push(value);
        } else {
            second.push(value);
        }
    }
    (first, second)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let rows = rng.sorted_rows(2, nums1::MAX_LEN, nums1::RANGE);
    vec![
        Large::new("two full lists", (&rows[0], &rows[1])),
        Large::new(
            "a full list and a short one",
            (&rows[0], &rows[1][..3].to_vec()),
        ),
    ]
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    let overlapping = |len: usize| {
        (
            Vec::from_iter(0..len),
            Vec::from_iter(len / 3..len / 3 + len),
        )
    };
    vec![
        Large::past_limits("two very long lists", [50, 80_000], overlapping)
            .work_of(f64::log2)
            .exposes("merges-the-lists"),
    ]
}

fn valid(nums1: Vec<i32>, nums2: Vec<i32>) -> Validity {
    require(
        nums1.len() + nums2.len() > 0,
        "at least one list has a value",
    )
}

fn brute(mut all: Vec<i32>, more: Vec<i32>) -> f64 {
    all.extend(more);
    all.sort_unstable();
    f64::from(all[(all.len() - 1) / 2] + all[all.len() / 2]) / 2.0
}
