fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.ints_like(nums::LEN, nums::RANGE, |rng| {
        let len = rng.len(nums::LEN);
        if rng.chance(0.06) {
            return vec![0; len];
        }
        if rng.chance(0.3) {
            return rng.patterned_ints(len, nums::RANGE);
        }
        // With two digits, one value often starts another.
        let (digits, longest) = (rng.distinct(2, 0..=9), rng.pick(&[3, 4, 9]));
        let mut nums = vec![0; len];
        for num in &mut nums {
            for _ in 0..=rng.below(longest) {
                *num = *num * 10 + rng.pick(&digits);
            }
        }
        nums
    })
}

/// Tries each value at every place among those before it, and keeps the greatest whole text.
fn brute(nums: Vec<i32>) -> String {
    let mut parts: Vec<String> = Vec::new();
    for num in nums {
        let (mut best, mut best_at) = (String::new(), 0);
        for at in 0..=parts.len() {
            let text = parts[..at].concat() + &num.to_string() + &parts[at..].concat();
            if text > best {
                (best, best_at) = (text, at);
            }
        }
        parts.insert(best_at, num.to_string());
    }
    let text = parts.concat();
    if text.starts_with('0') {
        "0".into()
    } else {
        text
    }
}
