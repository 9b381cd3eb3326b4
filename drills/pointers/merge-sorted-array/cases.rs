type Input = (Vec<i32>, usize, Vec<i32>, usize);

/// Both lists come from one, so that they interleave and share values.
fn generate(draw: &mut Draw) -> Input {
    let share = draw.pick(&[0.5, 0.5, 0.5, 0.2, 0.8]);
    let values = draw.ints(nums1::LEN, nums1::RANGE).into_iter();
    let (first, second) = values.partition(|_| draw.chance(share));
    input(first, second)
}

fn small_space() -> Vec<Input> {
    let mut lists = every_list(&[-1, 0, 1], 3);
    lists.retain(|list| list.is_sorted());
    let pairs = every_pair(&lists, &lists).into_iter();
    pairs.map(|(first, second)| input(first, second)).collect()
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let len = nums1::MAX_LEN;
    let mut split = |m: usize| input(rng.ints(m, nums1::RANGE), rng.ints(len - m, nums2::RANGE));
    vec![
        Large::new("two lists of one length", split(len / 2)),
        Large::new("every value is in nums1", split(len)),
        Large::new("every value is in nums2", split(0)),
    ]
}

fn valid(nums1: Vec<i32>, m: usize, _: Vec<i32>, _: usize) -> Validity {
    let (values, space) = nums1.split_at(m);
    require(
        values.is_sorted(),
        "the first m values of nums1 are ascending",
    )?;
    require(
        space.iter().all(|&value| value == 0),
        "the last n values of nums1 are 0",
    )
}

fn brute(nums1: Vec<i32>, m: usize, nums2: Vec<i32>, _: usize) -> Vec<i32> {
    let mut all = [&nums1[..m], &nums2].concat();
    all.sort_unstable();
    all
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    let interleaved = |len: usize| input(rng.ints(len, 1..=99_999), rng.ints(len, 1..=99_999));
    vec![
        Large::past_limits("two long lists that interleave", [20, 50_000], interleaved)
            .exposes("shifts-for-each-value"),
    ]
}

fn input(mut first: Vec<i32>, mut second: Vec<i32>) -> Input {
    let (m, n) = (first.len(), second.len());
    first.sort_unstable();
    second.sort_unstable();
    first.resize(m + n, 0);
    (first, m, second, n)
}
