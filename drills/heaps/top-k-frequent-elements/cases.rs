fn generate(draw: &mut Draw) -> (Vec<i32>, usize) {
    let mut nums = draw.ints(nums::LEN, nums::RANGE);
    let len = nums.len() as i32;
    let repeated = draw.ints(0..=20, 0..=len - 1);
    for index in repeated {
        nums.push(nums[index as usize]);
    }
    let k = draw.pick(&valid_ks(&nums));
    (nums, k)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let half_twice = |kinds: usize| {
        let mut nums = rng.distinct(kinds, nums::RANGE);
        nums.extend_from_within(..kinds / 2);
        rng.shuffle(&mut nums);
        (nums, kinds / 2)
    };
    let many = Large::growing("many different values", [600, 20_000], half_twice);
    let nums = rng.ints(nums::MAX_LEN, -50..=50);
    let ks = valid_ks(&nums);
    // Its count is just past 16 bits, so one that wraps round falls below the others.
    let mut lopsided = vec![nums::MAX; 66_000];
    lopsided.extend(rng.ints(4000, -1..=1));
    rng.shuffle(&mut lopsided);
    vec![
        many.exposes("counts-by-scanning"),
        Large::new("the most values", (nums, ks[ks.len() / 2])),
        Large::new("one value nearly throughout", (lopsided, 1)),
    ]
}

fn valid(nums: Vec<i32>, k: usize) -> Validity {
    require(
        valid_ks(&nums).contains(&k),
        "exactly one set of k values is the most frequent",
    )
}

fn brute(nums: Vec<i32>, k: usize) -> Vec<i32> {
    ranking(&nums)[..k].iter().map(|&(_, num)| num).collect()
}

/// Each count with its value, the commonest first.
fn ranking(nums: &[i32]) -> Vec<(usize, i32)> {
    let mut sorted = nums.to_vec();
    sorted.sort_unstable();
    let runs = sorted.chunk_by(|a, b| a == b);
    let mut ranking: Vec<_> = runs.map(|run| (run.len(), run[0])).collect();
    ranking.sort_unstable_by(|a, b| b.cmp(a));
    ranking
}

/// Each k for which there is no tie for the last place.
fn valid_ks(nums: &[i32]) -> Vec<usize> {
    let ranking = ranking(nums);
    let is_clear = |&k: &usize| ranking.get(k).is_none_or(|next| next.0 < ranking[k - 1].0);
    (1..=ranking.len()).filter(is_clear).collect()
}
