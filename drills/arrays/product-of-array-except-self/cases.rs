fn generate(draw: &mut Draw) -> Vec<i32> {
    let mut nums = draw.ints(nums::LEN, nums::RANGE);
    // Two zeros make every answer zero, so they are placed on purpose.
    let mut product = 1_i32;
    for num in &mut nums {
        if *num == 0 || product.checked_mul(num.abs()).is_none() {
            *num = if *num < 0 { -1 } else { 1 };
        }
        product *= num.abs();
    }
    for _ in 0..draw.pick(&[0, 0, 0, 0, 1, 1, 1, 2, 3]) {
        let at = draw.int(0..=nums.len() as i32 - 1);
        nums[at as usize] = 0;
    }
    nums
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let no_zeros = |len: usize| {
        let mut nums: Vec<i32> = (0..len).map(|_| rng.pick(&[1, -1])).collect();
        for factor in [2, -3, 5, -7] {
            nums[rng.below(len)] = factor;
        }
        nums
    };
    vec![
        Large::growing("a long list with no zero", [3000, nums::MAX_LEN], no_zeros)
            .exposes("others-rescanned"),
    ]
}

fn valid(nums: Vec<i32>) -> Validity {
    let fit = products(nums.iter())
        .zip(products(nums.iter().rev()))
        .is_some_and(|(before, after)| {
            let mut sides = before.iter().zip(after.iter().rev().skip(1));
            sides.all(|(left, &right)| left.checked_mul(right).is_some())
        });
    require(
        fit,
        "every prefix product, suffix product and answer fits in 32 bits",
    )
}

fn brute(nums: Vec<i32>) -> Vec<i32> {
    let without = |at: usize| {
        let others = nums[..at].iter().chain(&nums[at + 1..]);
        others.fold(1_i32, |product, &num| product.wrapping_mul(num))
    };
    (0..nums.len()).map(without).collect()
}

/// The running products from the empty one on, unless one overflows.
fn products<'a>(nums: impl Iterator<Item = &'a i32>) -> Option<Vec<i32>> {
    let mut products = vec![1_i32];
    for &num in nums {
        products.push(products.last()?.checked_mul(num)?);
    }
    Some(products)
}
