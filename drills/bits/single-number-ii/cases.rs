const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let range = draw.pick(&[0..=40, -20..=20, nums::RANGE, nums::RANGE]);
    // The first value goes in once, and each of the others three times.
    let values = draw.distinct(1..=25, range);
    let mut nums = Vec::new();
    for &value in values.iter().chain(&values[1..]).chain(&values[1..]) {
        draw.insert_anywhere(&mut nums, value);
    }
    nums
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut triples = |len: usize| {
        let mut nums = rng
            .distinct((len - 1) / 3, nums::MIN + 1..=nums::MAX - 1)
            .repeat(3);
        rng.shuffle(&mut nums);
        nums
    };
    vec![
        Large::growing("the single value is last", [800, nums::MAX_LEN], |len| {
            [triples(len), vec![nums::MAX]].concat()
        })
        .exposes("counted-one-by-one"),
        Large::new(
            "the single value is first",
            [vec![nums::MIN], triples(nums::MAX_LEN)].concat(),
        ),
    ]
}

fn valid(mut nums: Vec<i32>) -> Validity {
    nums.sort_unstable();
    let others = nums.chunk_by(i32::eq).filter(|run| run.len() != 3);
    require(
        others.map(<[i32]>::len).eq([1]),
        "one value occurs once, and every other exactly three times",
    )
}

fn brute(mut nums: Vec<i32>) -> Option<i32> {
    nums.sort_unstable();
    nums.chunk_by(i32::eq)
        .find(|run| run.len() == 1)
        .map(|run| run[0])
}
