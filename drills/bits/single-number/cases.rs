const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> Vec<i32> {
    // The first value goes in once, and each of the others twice.
    let values = draw.distinct(1..=60, nums::RANGE);
    let mut nums = Vec::new();
    for &value in values.iter().chain(&values[1..]) {
        draw.insert_anywhere(&mut nums, value);
    }
    nums
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut pairs = |len: usize| {
        let mut nums = rng
            .distinct((len - 1) / 2, nums::MIN + 1..=nums::MAX - 1)
            .repeat(2);
        rng.shuffle(&mut nums);
        nums
    };
    vec![
        Large::growing("the single value is last", [800, nums::MAX_LEN], |len| {
            [pairs(len), vec![nums::MAX]].concat()
        })
        .exposes("counted-one-by-one"),
        Large::new(
            "the single value is first",
            [vec![nums::MIN], pairs(nums::MAX_LEN)].concat(),
        ),
    ]
}

fn valid(mut nums: Vec<i32>) -> Validity {
    nums.sort_unstable();
    let others = nums.chunk_by(i32::eq).filter(|run| run.len() != 2);
    require(
        others.map(<[i32]>::len).eq([1]),
        "one value occurs once, and every other exactly twice",
    )
}

fn brute(mut nums: Vec<i32>) -> Option<i32> {
    nums.sort_unstable();
    nums.chunk_by(i32::eq)
        .find(|run| run.len() == 1)
        .map(|run| run[0])
}
