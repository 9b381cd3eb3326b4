const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.distinct(1..=nums::MAX_LEN - 1, nums::RANGE)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("the most values", rng.distinct(nums::MAX_LEN, nums::RANGE)),
        Large::new(
            "the most values, falling",
            [nums::MAX, 3, 1, 0, -1, nums::MIN],
        ),
    ]
}

/// Inserts each value at every place of each ordering of those before it.
fn brute(nums: Vec<i32>) -> Vec<Vec<i32>> {
    let mut all: Vec<Vec<i32>> = vec![Vec::new()];
    for num in nums {
        let mut longer = Vec::new();
        for list in all {
            longer.extend(
                (0..=list.len()).map(|place| [&list[..place], &[num], &list[place..]].concat()),
            );
        }
        all = longer;
    }
    all
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("many values", [3, 7], |len| Vec::from_iter(0..len))
            .work_of(|n| n * (1..=n as u32).product::<u32>() as f64),
    ]
}
