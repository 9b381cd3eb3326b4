fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.ints_like(1..=50, nums::RANGE, |rng| {
        let (len, most) = (rng.len(1..=49), rng.pick(&[6, 12, 30, nums::MAX]));
        // About ten large values seldom split in more than one way, which no greedy rule finds.
        let (len, most) = if rng.chance(0.3) {
            (len.clamp(8, 10), nums::MAX)
        } else {
            (len, most)
        };
        let mut nums = if rng.chance(0.3) {
            rng.patterned_ints(len, nums::RANGE)
        } else {
            rng.ints(len, 1..=most)
        };
        match rng.below(10) {
            0..=3 => {
                // Splits the values into two groups, and adds what the lighter one lacks.
                let gap = nums.iter().fold(0_i32, |gap, num| (gap - num).abs());
                nums.extend((gap > 0).then_some(gap));
            }
            4..=6 => nums[0] += nums.iter().sum::<i32>() % 2,
            _ => {}
        }
        rng.shuffle(&mut nums);
        nums
    })
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut near_miss = vec![nums::MAX; nums::MAX_LEN - 2];
    near_miss.extend([99, 97]);
    let mut mixed = rng.ints(nums::MAX_LEN, 1..=30);
    mixed[0] += mixed.iter().sum::<i32>() % 2;
    vec![
        Large::new("many equal values that just miss", near_miss).exposes("every-subset-tried"),
        Large::new("small values with an even total", mixed),
    ]
}

fn brute(nums: Vec<i32>) -> Option<bool> {
    (nums.len() <= 14).then(|| balances(&nums, 0))
}

/// Tries each value on both sides.
fn balances(nums: &[i32], gap: i32) -> bool {
    match nums {
        [] => gap == 0,
        [num, rest @ ..] => balances(rest, gap + num) || balances(rest, gap - num),
    }
}

/// Few values in long lists reach one sum in many ways, which shows a memo with the wrong key.
fn small_space() -> Vec<Vec<i32>> {
    let mut lists = every_list(&[1, 3, 4], 8);
    lists.retain(|nums| nums.iter().sum::<i32>() % 2 == 0);
    lists
}
