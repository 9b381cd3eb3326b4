const MOST_SUM: i32 = 1_000;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let (longest, most) = draw.pick(&[(14, 3), (14, 9), (14, 50), (4, MOST_SUM / 4)]);
    let nums = draw.ints(1..=longest, 0..=most);
    let target = draw.int_like(target::RANGE, |rng| {
        let signed: i32 = nums.iter().map(|num| num * rng.pick(&[1, -1])).sum();
        let beyond = nums.iter().sum::<i32>() + 2 * rng.int(1..=3);
        rng.pick(&[
            signed,
            signed,
            signed,
            signed,
            signed,
            signed + 1,
            -beyond,
            beyond,
        ])
    });
    (nums, target)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let share = MOST_SUM / nums::MAX_LEN as i32;
    let halves = rng.ints(nums::MAX_LEN / 2, 1..=share);
    vec![
        Large::growing("equal values", [8, nums::MAX_LEN], |len| {
            (vec![share; len], 0)
        })
        .work_of(|n| n * n)
        .exposes("every-choice-tried"),
        Large::new("random values", (halves.repeat(2), 0)).exposes("every-choice-tried"),
        Large::new("all zeros", (vec![0; nums::MAX_LEN], 0)).exposes("every-choice-tried"),
    ]
}

fn valid(nums: Vec<i32>, _: i32) -> Validity {
    require(
        nums.iter().sum::<i32>() <= MOST_SUM,
        "the values add up to at most 1,000",
    )
}

/// Lists the result of every choice of signs.
fn brute(nums: Vec<i32>, target: i32) -> Option<usize> {
    if nums.len() > 12 {
        return None;
    }
    let mut sums = vec![0];
    for num in nums {
        sums = sums.iter().flat_map(|sum| [sum + num, sum - num]).collect();
    }
    Some(sums.iter().filter(|&&sum| sum == target).count())
}
