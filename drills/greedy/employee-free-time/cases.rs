type Schedule = Vec<Vec<Interval>>;

/// A few employees on a coarse grid of times, so that ends often meet and gaps remain.
fn generate(draw: &mut Draw) -> Schedule {
    let unit = draw.pick(&[1, 1, 1, 1_000_000]);
    draw.vec(1..=4, |draw| {
        let mut time = -1;
        draw.vec(1..=6, |draw| {
            let start = time + draw.uniform_int(1..=9);
            time = start + draw.pick(&[1, 1, 2, 3, 7]);
            [start * unit, time * unit]
        })
    })
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let (employees, each) = (schedule::MAX_LEN, schedule::MAX_ITEM_LEN);
    vec![
        Large::new(
            "a full schedule with many gaps",
            spread(rng, employees, each, 40_000),
        ),
        Large::new(
            "a full schedule with few gaps",
            spread(rng, employees, each, 200_000),
        ),
    ]
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits(
        "very long schedules",
        [20, 20_000],
        |count| spread(rng, 10, count / 10, end::MAX / count as i32),
    )]
}

fn valid(schedule: Schedule) -> Validity {
    let is_in_order = |shifts: &Vec<Interval>| shifts.windows(2).all(|two| two[0][1] <= two[1][0]);
    require(
        schedule.iter().all(is_in_order),
        "each employee's intervals are in ascending order, and do not overlap",
    )
}

/// Tests each stretch between two neighbouring times against every interval.
fn brute(schedule: Schedule) -> Vec<Interval> {
    let all = schedule.concat();
    let mut times = all.concat();
    times.sort_unstable();
    times.dedup();
    let mut free = Vec::from_iter(times.windows(2).map(|two| [two[0], two[1]]));
    free.retain(|gap| {
        all.iter()
            .all(|busy| busy[1] <= gap[0] || gap[1] <= busy[0])
    });
    free
}

/// Each employee has one interval, at most `widest` long, in each of `each` equal parts of the time.
fn spread(rng: &mut Rng, employees: usize, each: usize, widest: i32) -> Schedule {
    let part = end::MAX / each as i32;
    let mut schedule = vec![Vec::new(); employees];
    for shifts in &mut schedule {
        for index in 0..each as i32 {
            let start = index * part + rng.int(0..=part - widest - 1);
            shifts.push([start, start + rng.int(1..=widest)]);
        }
    }
    schedule
}
