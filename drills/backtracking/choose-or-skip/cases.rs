const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> (i32, i32) {
    let n = draw.len(1..=11) as i32;
    (n, draw.int(1..=n))
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("the most selections", (n::MAX, n::MAX / 2)),
        Large::new("all but one of the most numbers", (n::MAX, n::MAX - 1)),
    ]
}

fn brute(n: i32, k: i32) -> Vec<Vec<i32>> {
    let masks = (0..1u32 << n).filter(|mask| mask.count_ones() == k as u32);
    let members = |mask: u32| {
        (1..=n)
            .filter(|number| (mask >> (number - 1)) & 1 == 1)
            .collect()
    };
    let mut all: Vec<Vec<i32>> = masks.map(members).collect();
    all.sort_unstable();
    all
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("pairs of many numbers", [5, 60], |n| (n, 2)).work_of(|n| n * n)]
}
