fn generate(draw: &mut Draw) -> Vec<i32> {
    let mut nums = draw.ints(nums::LEN, nums::RANGE);
    nums.dedup();
    nums
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("random values", rng.distinct(nums::MAX_LEN, nums::RANGE)),
        Large::new("it only rises", one_peak(nums::MAX_LEN, nums::MAX_LEN - 1)),
        Large::new("it only falls", one_peak(nums::MAX_LEN, 0)),
        Large::new("one peak near the start", one_peak(nums::MAX_LEN, 1)),
    ]
}

fn one_peak(len: usize, peak: usize) -> Vec<usize> {
    (0..len).map(|at| len - at.abs_diff(peak)).collect()
}

fn valid(nums: Vec<i32>) -> Validity {
    require(
        nums.windows(2).all(|pair| pair[0] != pair[1]),
        "no two neighbours are equal",
    )
}

/// The greatest value is always a peak.
fn brute(nums: Vec<i32>) -> Option<usize> {
    (0..nums.len()).max_by_key(|&at| nums[at])
}

fn check(nums: Vec<i32>, _: i64, got: i64) -> Validity {
    require(
        (0..nums.len() as i64).contains(&got),
        "the answer is an index of `nums`",
    )?;
    let at = got as usize;
    let beats = |other: usize| nums.get(other).is_none_or(|&value| value < nums[at]);
    require(
        beats(at.wrapping_sub(1)) && beats(at + 1),
        "the value at that index is greater than each of its neighbours",
    )
}

/// The only peak is far from both ends, so that a scan from either is long.
fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a very long list", [100, 400_000], |len| {
            one_peak(len, len * 2 / 3)
        })
        .work_of(f64::log2)
        .exposes("values-read-in-turn"),
    ]
}
