const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> Vec<i32> {
    if draw.chance(0.3) {
        return draw.ints(nums::LEN, nums::RANGE);
    }
    // Among many dense values, every answer would have every bit.
    let sparse = |rng: &mut Rng| {
        let (len, bits) = (rng.len(nums::LEN), rng.pick(&[4, 8, 31]));
        let value = |_| {
            if rng.below(len) < bits {
                1 << rng.below(bits)
            } else {
                0
            }
        };
        (0..len).map(value).collect()
    };
    draw.ints_like(nums::LEN, nums::RANGE, sparse)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let rare_high_bits = |len: usize| {
        let mut nums = rng.ints(len, 0..=65_535);
        for bit in 16..31 {
            nums[rng.below(len)] |= 1 << bit;
        }
        nums
    };
    vec![
        Large::growing(
            "many values, a few with a bit of their own",
            [1000, nums::MAX_LEN],
            rare_high_bits,
        )
        .exposes("others-rescanned"),
    ]
}

fn brute(nums: Vec<i32>) -> Vec<i32> {
    let without = |at: usize| {
        let others = nums[..at].iter().chain(&nums[at + 1..]);
        others.fold(0, |bits, num| bits | num)
    };
    (0..nums.len()).map(without).collect()
}
