fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let (most, highest) = draw.pick(&[
        (8, 10),
        (8, 16),
        (15, 30),
        (60, 150),
        (nums::MAX, target::MAX),
    ]);
    let nums = draw.distinct(1..=most.min(20) as usize, 1..=most);
    let target = draw.uniform_int(1..=highest);
    let target = highest_that_fits(&nums, target);
    (nums, target)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let case = |name: &str, nums: Vec<i32>| {
        let target = highest_that_fits(&nums, target::MAX);
        Large::new(name, (nums, target)).exposes("totals-solved-again")
    };
    vec![
        case("a count that only just fits", vec![1, 2]),
        case(
            "the most values",
            rng.distinct(nums::MAX_LEN, 100..=nums::MAX),
        ),
    ]
}

fn valid(nums: Vec<i32>, target: i32) -> Validity {
    require(
        highest_that_fits(&nums, target) == target,
        "the count for every total up to the target fits in 32 bits",
    )
}

/// The target, lowered to just below the first total whose count overflows.
fn highest_that_fits(nums: &[i32], target: i32) -> i32 {
    let mut ways = vec![1_i64];
    for total in 1..=target {
        let fitting = nums.iter().filter(|&&num| num <= total);
        let count: i64 = fitting.map(|num| ways[(total - num) as usize]).sum();
        if count > i64::from(i32::MAX) {
            return total - 1;
        }
        ways.push(count);
    }
    target
}

/// Walks through the sequences one by one.
fn brute(nums: Vec<i32>, target: i32) -> Option<i32> {
    let (mut waiting, mut count) = (vec![target], 0);
    for _ in 0..5_000 {
        match waiting.pop() {
            None => return Some(count),
            Some(0) => count += 1,
            Some(left) => waiting.extend(nums.iter().map(|num| left - num).filter(|&it| it >= 0)),
        }
    }
    None
}

fn small_space() -> Vec<(Vec<i32>, i32)> {
    every_pair(&every_list(&[1, 2, 3, 5], 3), &Vec::from_iter(1..=8))
}
