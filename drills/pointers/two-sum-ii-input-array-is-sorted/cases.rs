use std::collections::HashMap;

/// The pair comes first, and a later value is kept only if it makes no second pair.
fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let values = draw.ints(numbers::LEN, numbers::RANGE);
    let first = values[0];
    let second = if draw.chance(0.15) { first } else { values[1] };
    let target = (first + second).clamp(target::MIN, target::MAX);
    let mut numbers = vec![first, target - first];
    for &value in &values[2..] {
        if !numbers.contains(&(target - value)) {
            numbers.push(value);
        }
    }
    numbers.sort_unstable();
    (numbers, target)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let within_limits = |len| pair_in_the_middle(rng, len, numbers::MAX / 4);
    vec![
        Large::growing(
            "a pair in the middle",
            [600, numbers::MAX_LEN],
            within_limits,
        )
        .exposes("every-pair-tried"),
    ]
}

/// So many different values show the space that a hash map takes.
fn past_limits(rng: &mut Rng) -> Vec<Large> {
    let spread_out = |len| pair_in_the_middle(rng, len, len as i32);
    vec![
        Large::past_limits("many different values", [30, 40_000], spread_out)
            .work_of(|n| n)
            .exposes("every-pair-tried"),
    ]
}

fn valid(numbers: Vec<i32>, target: i32) -> Validity {
    let (mut counts, mut pairs) = (HashMap::new(), 0);
    for value in numbers {
        pairs += counts.get(&(target - value)).copied().unwrap_or(0);
        *counts.entry(value).or_insert(0) += 1;
    }
    require(pairs == 1, "exactly one pair adds up to target")
}

fn brute(numbers: Vec<i32>, target: i32) -> Option<Vec<i32>> {
    for (j, value) in numbers.iter().enumerate() {
        if let Some(i) = numbers[..j]
            .iter()
            .position(|other| other + value == target)
        {
            return Some(vec![i as i32 + 1, j as i32 + 1]);
        }
    }
    None
}

/// All but the pair are multiples of 4, so no other sum leaves the remainder 2.
fn pair_in_the_middle(rng: &mut Rng, len: usize, reach: i32) -> (Vec<i32>, i32) {
    let mut numbers = vec![1, 5];
    for _ in 2..len {
        numbers.push(4 * rng.int(-reach..=reach));
    }
    numbers.sort_unstable();
    (numbers, 6)
}
