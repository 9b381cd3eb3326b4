use std::collections::{HashMap, HashSet};

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let values = draw.ints(nums::LEN, nums::RANGE);
    let first = values[0];
    let second = if draw.chance(0.1) { first } else { values[1] };
    let target = (first + second).clamp(target::MIN, target::MAX);
    let pair = [first, target - first];
    let half = draw.chance(0.4).then_some(target / 2);
    let mut kept = HashSet::from(pair);
    let mut nums = Vec::new();
    for num in half.into_iter().chain(values[2..].iter().copied()) {
        if !kept.contains(&(target - num)) {
            kept.insert(num);
            nums.push(num);
        }
    }
    for num in pair {
        draw.insert_anywhere(&mut nums, num);
    }
    (nums, target)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("a pair that comes late", [100, 4000], |len| {
            with_pair_at(rng, len, [len / 2, len - 1])
        })
        .exposes("every-pair-tried"),
        Large::new(
            "the longest list",
            with_pair_at(rng, nums::MAX_LEN, [200, 1000]),
        ),
        Large::new(
            "a pair from end to end",
            with_pair_at(rng, nums::MAX_LEN, [0, nums::MAX_LEN - 1]),
        )
        .optional(),
        Large::new(
            "a pair at the very end",
            with_pair_at(rng, nums::MAX_LEN, [nums::MAX_LEN - 2, nums::MAX_LEN - 1]),
        )
        .optional(),
    ]
}

fn valid(nums: Vec<i32>, target: i32) -> Validity {
    let (mut counts, mut pairs) = (HashMap::new(), 0);
    for num in nums {
        pairs += counts.get(&(target - num)).copied().unwrap_or(0);
        *counts.entry(num).or_insert(0) += 1;
    }
    require(pairs == 1, "exactly one pair adds up to target")
}

fn brute(nums: Vec<i32>, target: i32) -> Option<Vec<i32>> {
    let mut pairs = (0..nums.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
    let (i, j) = pairs.find(|&(i, j)| nums[i] + nums[j] == target)?;
    Some(vec![i as i32, j as i32])
}

/// All but the pair are multiples of 4, and no other sum leaves the remainder 2.
fn with_pair_at(rng: &mut Rng, len: usize, pair: [usize; 2]) -> (Vec<i32>, i32) {
    let mut nums = rng.distinct_multiples(len, nums::MIN / 8..=nums::MAX / 8 - 1, 4);
    for index in pair {
        nums[index] += 1;
    }
    let target = nums[pair[0]] + nums[pair[1]];
    (nums, target)
}
