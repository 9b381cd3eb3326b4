const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> Vec<i32> {
    // The first value goes in once, and each of the others twice.
    let values = draw.ints(1..=60, nums::RANGE);
    let mut nums = Vec::new();
    for &value in values.iter().chain(&values[1..]) {
        draw.insert_anywhere(&mut nums, value);
    }
    nums
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let pairs_then_one = |len: usize| {
        let mut nums = rng.distinct(len / 2, nums::MIN..=nums::MAX - 1).repeat(2);
        rng.shuffle(&mut nums);
        nums.push(nums::MAX);
        nums
    };
    vec![
        Large::growing(
            "many pairs, and then the odd one",
            [801, nums::MAX_LEN],
            pairs_then_one,
        )
        .exposes("counted-one-by-one"),
    ]
}

fn valid(nums: Vec<i32>) -> Validity {
    require(
        odd_ones(nums).len() == 1,
        "exactly one value occurs an odd number of times",
    )
}

fn brute(nums: Vec<i32>) -> Option<i32> {
    odd_ones(nums).pop()
}

fn odd_ones(mut nums: Vec<i32>) -> Vec<i32> {
    nums.sort_unstable();
    let runs = nums.chunk_by(i32::eq).filter(|run| run.len() % 2 == 1);
    runs.map(|run| run[0]).collect()
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("very many pairs", [30, 60_000], |len| {
            let mut nums = rng.distinct(len / 2, 0..=999_999).repeat(2);
            rng.shuffle(&mut nums);
            nums.push(-1);
            nums
        })
        .exposes("counted-one-by-one"),
    ]
}
