const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> (i32, i32) {
    let most = draw.pick(&[3, 8, 14]);
    (
        draw.uniform_int(-most..=most),
        draw.uniform_int(-most..=most),
    )
}

fn small_space() -> Vec<(i32, i32)> {
    let near = Vec::from_iter(-4..=4);
    every_pair(&near, &near)
}

/// A search of the whole board is right, and may be too slow for the farthest targets.
fn large(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("a distant square", (-x::MAX / 4, y::MAX / 7)),
        Large::new("the end of a diagonal", (x::MAX / 2, y::MIN / 2)).optional(),
        Large::new("the end of an axis", (0, y::MIN)).optional(),
    ]
}

fn valid(x: i32, y: i32) -> Validity {
    require(x.abs() + y.abs() <= x::MAX, "|x| + |y| is within the limit")
}

/// A move gains at most 2 on an axis and 3 in all, and changes the square's colour.
fn brute(x: i32, y: i32) -> i32 {
    match (x.abs().max(y.abs()), x.abs().min(y.abs())) {
        (1, 0) => 3,
        (2, 2) => 4,
        (far, near) => {
            let least = ((far + 1) / 2).max((far + near + 2) / 3);
            least + (least + far + near) % 2
        }
    }
}
