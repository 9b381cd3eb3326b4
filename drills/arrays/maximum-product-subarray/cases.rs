const CASE_COUNT: usize = 400;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let mut nums = draw.ints(nums::LEN, nums::RANGE);
    // Code that multiplies by a value twice can be named only where its answer fits in 32 bits.
    let largest = if draw.chance(0.1) {
        i32::MAX
    } else {
        i32::MAX.isqrt()
    };
    let mut size = 1_i32;
    for num in &mut nums {
        if num.abs() > largest / size {
            *num = num.signum();
        }
        size = (size * num.abs()).max(1);
    }
    nums
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let no_zeros = |len: usize| {
        let mut nums: Vec<i32> = (0..len).map(|_| rng.pick(&[1, -1])).collect();
        for _ in 0..30 {
            let at = rng.below(len);
            nums[at] = 2 * nums[at].signum();
        }
        nums
    };
    vec![
        Large::growing("a long list with no zero", [600, nums::MAX_LEN], no_zeros)
            .exposes("every-subarray-tried"),
    ]
}

fn valid(nums: Vec<i32>) -> Validity {
    let mut extremes = [1_i64; 2];
    for num in nums.into_iter().map(i64::from) {
        let [a, b] = extremes.map(|product| product * num);
        extremes = [num.min(a).min(b), num.max(a).max(b)];
        let fit = extremes
            .iter()
            .all(|&product| i32::try_from(product).is_ok());
        require(fit, "the product of every subarray fits in 32 bits")?;
    }
    Ok(())
}

fn brute(nums: Vec<i32>) -> Option<i32> {
    let products_from = |first: usize| {
        nums[first..].iter().scan(1, |product, num| {
            *product *= num;
            Some(*product)
        })
    };
    (0..nums.len()).flat_map(products_from).max()
}
