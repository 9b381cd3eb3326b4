/// Short roads and low speeds make ties common.
fn generate(draw: &mut Draw) -> (i32, Vec<i32>, Vec<i32>) {
    let target = draw.pick(&[6, 8, 12, 12, 30, 100, target::MAX]);
    let fastest = draw.pick(&[2, 4, 4, 9, speed::MAX]);
    let position = draw.distinct(1..=position::MAX_LEN.min(target as usize), 0..=target - 1);
    let speed = position
        .iter()
        .map(|_| draw.uniform_int(1..=fastest))
        .collect();
    (target, position, speed)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let (road, some) = (0..=target::MAX - 1, position::MAX_LEN / 4);
    let in_step = |len: usize| (target::MAX, rng.distinct(len, road.clone()), vec![7; len]);
    vec![
        Large::growing("no car catches another", [2000, position::MAX_LEN], in_step)
            .exposes("checks-every-car-ahead"),
        Large::new(
            "random cars",
            (
                target::MAX,
                rng.distinct(some, road),
                rng.ints(some, speed::RANGE),
            ),
        ),
    ]
}

/// Counts the cars that would arrive after every car ahead, in exact arithmetic.
fn brute(target: i32, position: Vec<i32>, speed: Vec<i32>) -> usize {
    let scaled_time =
        |car: usize, other: usize| i64::from(target - position[car]) * i64::from(speed[other]);
    let leads = |&car: &usize| {
        (0..speed.len()).all(|other| {
            position[other] <= position[car] || scaled_time(other, car) < scaled_time(car, other)
        })
    };
    (0..speed.len()).filter(leads).count()
}
