fn generate(draw: &mut Draw) -> Vec<i32> {
    let n = draw.len(1..=nums::MAX_LEN - 1);
    let repeated = draw.uniform_int(1..=n as i32);
    let share = draw.pick(&[0.0, 0.0, 0.2, 0.6]);
    let mut nums = Vec::new();
    for value in 1..=n as i32 {
        let value = if draw.chance(share) { repeated } else { value };
        draw.insert_anywhere(&mut nums, value);
    }
    draw.insert_anywhere(&mut nums, repeated);
    nums
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("the copies come last", [2000, nums::MAX_LEN], |len| {
            through_every_index(rng, len)
        })
        .exposes("every-pair-compared"),
        Large::new(
            "only the greatest value",
            vec![nums::MAX_LEN as i32 - 1; nums::MAX_LEN],
        ),
    ]
}

fn valid(nums: Vec<i32>) -> Validity {
    require(
        repeated(&nums).len() == 1,
        "exactly one value occurs more than once",
    )
}

fn brute(nums: Vec<i32>) -> i32 {
    repeated(&nums)[0]
}

fn repeated(nums: &[i32]) -> Vec<i32> {
    let (mut counts, mut found) = (vec![0; nums.len()], Vec::new());
    for &value in nums {
        counts[value as usize] += 1;
        if counts[value as usize] == 2 {
            found.push(value);
        }
    }
    found
}

/// The walk from index 0 visits every index, and the last two indices both lead to its middle.
fn through_every_index(rng: &mut Rng, len: usize) -> Vec<i32> {
    let n = len as i32 - 1;
    let mut walk = rng.distinct(len - 3, 1..=n - 2);
    walk.insert(len / 2, n - 1);
    walk.extend([n, walk[len / 2 + 1]]);
    let (mut nums, mut at) = (vec![0; len], 0);
    for next in walk {
        nums[at] = next;
        at = next as usize;
    }
    nums
}
