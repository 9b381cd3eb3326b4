const CASE_COUNT: usize = 200;
/// Larger answers are too long to show or to keep in the snapshot.
const SMALL: i32 = 8;

fn generate(draw: &mut Draw) -> (i32, i32) {
    let n = draw.uniform_int(1..=SMALL);
    (n, draw.uniform_int(1..=n))
}

fn small_space() -> Vec<(i32, i32)> {
    let numbers = Vec::from_iter(1..=SMALL);
    every_pair(&numbers, &numbers)
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("all but one of the most numbers", (n::MAX, n::MAX - 1))
            .exposes("every-order-built"),
        Large::new("half of many numbers", (16, 8)).exposes("every-order-built"),
        Large::new("five of the most numbers", (n::MAX, 5)),
    ]
}

fn brute(n: i32, k: usize) -> Vec<Vec<i32>> {
    let mut subsets = different_subsets((1..=n).collect());
    subsets.retain(|subset| subset.len() == k);
    subsets
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("pairs of many numbers", [5, 60], |n| (n, 2)).work_of(|n| n * n)]
}
