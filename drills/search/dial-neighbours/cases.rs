const CASE_COUNT: usize = 200;

fn large(_: &mut Rng) -> Vec<Large> {
    vec![Large::new("the most dials", "09182736")]
}

/// Arithmetic on the code as one number.
fn brute(code: String) -> Option<Vec<String>> {
    let (number, width): (i32, _) = (code.parse().ok()?, code.len());
    let clicks = (0..width as u32).rev().flat_map(|place| {
        let unit = 10_i32.pow(place);
        match number / unit % 10 {
            0 => [unit, 9 * unit],
            9 => [-9 * unit, -unit],
            _ => [unit, -unit],
        }
    });
    Some(
        clicks
            .map(|by| format!("{:0width$}", number + by))
            .collect(),
    )
}
