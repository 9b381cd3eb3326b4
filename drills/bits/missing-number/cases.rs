const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let n = draw.len(nums::LEN) as i32;
    let missing = draw.int(0..=n);
    let shuffled = draw.chance(0.8);
    let mut nums = Vec::new();
    for num in (0..=n).filter(|&num| num != missing) {
        let places = 0..=if shuffled { nums.len() as i32 } else { 0 };
        let from_the_end = draw.uniform_int(places);
        nums.insert(nums.len() - from_the_end as usize, num);
    }
    nums
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let any_but_one = rng.distinct(nums::MAX_LEN, nums::RANGE);
    let all_but_the_top = rng.distinct(nums::MAX_LEN, 0..=nums::MAX - 1);
    vec![
        Large::growing("a gap near the top", [400, nums::MAX_LEN], |n| {
            let mut nums: Vec<usize> = (0..=n).filter(|&num| num != n * 9 / 10).collect();
            rng.shuffle(&mut nums);
            nums
        })
        .exposes("list-searched-for-each"),
        Large::new("a gap anywhere", any_but_one).exposes("list-searched-for-each"),
        Large::new("the largest answer", all_but_the_top).exposes("list-searched-for-each"),
    ]
}

fn brute(nums: Vec<i32>) -> Option<i32> {
    (0..=nums.len() as i32).find(|num| !nums.contains(num))
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a long list", [30, 120_000], |n| {
            let mut nums = Vec::from_iter((0..=n).filter(|&num| num != n * 9 / 10));
            rng.shuffle(&mut nums);
            nums
        })
        .exposes("list-searched-for-each"),
    ]
}
