const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> (i32, i32) {
    let n = draw.len(1..=n::MAX as usize) as i32;
    let longest = if n == n::MAX { 4 } else { n };
    (n, draw.int(1..=longest))
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("the most sequences", (n::MAX, n::MAX)),
        Large::new("all but one of the most numbers", (n::MAX, n::MAX - 1)),
        Large::new("some of the most numbers", (n::MAX, 5)),
    ]
}

/// Counts in base n, and drops each code that repeats a digit.
fn brute(n: i32, k: i32) -> Vec<Vec<i32>> {
    let digits =
        |code: i32| Vec::from_iter((0..k as u32).rev().map(|place| code / n.pow(place) % n + 1));
    let codes = (0..n.pow(k as u32)).map(digits);
    codes
        .filter(|code| (1..code.len()).all(|end| !code[..end].contains(&code[end])))
        .collect()
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("all of many numbers", [3, 8], |n| (n, n))
            .work_of(|n| n * f64::from((1..=n as u32).product::<u32>())),
        Large::past_limits("pairs of many numbers", [3, 40], |n| (n, 2)).work_of(|n| n * n),
    ]
}
