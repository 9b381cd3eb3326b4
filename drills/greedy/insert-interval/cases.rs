fn generate(draw: &mut Draw) -> (Vec<Interval>, Interval) {
    let unit = draw.pick(&[1, 1, 1, 1, 40]);
    let mut free = 0;
    let mut intervals = draw.vec(intervals::LEN, |draw| {
        let start = free + draw.int(0..=3) * unit;
        let end = start + draw.int(0..=4) * unit;
        free = end + 1;
        [start, end]
    });
    let start = draw.int_like(0..=free + 2, |rng| near_an_end(rng, &intervals));
    let end = draw.int_like(0..=free + 2, |rng| {
        if rng.chance(0.3) {
            start + rng.int(0..=2)
        } else {
            near_an_end(rng, &intervals)
        }
    });
    let mut new = [start.min(end), start.max(end)];
    if draw.chance(0.1) {
        let shift = end::MAX - new[1].max(free - 1);
        for point in intervals.iter_mut().flatten().chain(&mut new) {
            *point += shift;
        }
    }
    (intervals, new)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let intervals = rng.interval_chain(intervals::MAX_LEN, &[1, 4, 7]);
    let middle = [intervals[2_000][1], intervals[8_000][0]];
    vec![
        Large::new("most of the list is swallowed", (&intervals, middle)),
        Large::new(
            "it goes after all the others",
            (&intervals, [start::MAX, end::MAX]),
        ),
    ]
}

fn valid(intervals: Vec<Interval>, _: Interval) -> Validity {
    require(
        intervals.windows(2).all(|pair| pair[0][1] < pair[1][0]),
        "each interval ends before the next starts",
    )
}

/// Pairs the starts and the ends that no interval runs across.
fn brute(mut intervals: Vec<Interval>, new: Interval) -> Vec<Interval> {
    intervals.push(new);
    let mut starts: Vec<i32> = intervals.iter().map(|interval| interval[0]).collect();
    let mut ends: Vec<i32> = intervals.iter().map(|interval| interval[1]).collect();
    starts.retain(|&at| {
        !intervals
            .iter()
            .any(|&[start, end]| start < at && at <= end)
    });
    ends.retain(|&at| {
        !intervals
            .iter()
            .any(|&[start, end]| start <= at && at < end)
    });
    for points in [&mut starts, &mut ends] {
        points.sort_unstable();
        points.dedup();
    }
    starts.into_iter().zip(ends).map(Interval::from).collect()
}

fn near_an_end(rng: &mut Rng, intervals: &[Interval]) -> i32 {
    if intervals.is_empty() {
        return rng.int(0..=2);
    }
    rng.pick(intervals.as_flattened()) + rng.int(-2..=2)
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("most of a long list is swallowed", [30, 80_000], |count| {
            (
                Vec::from_iter((0..count).map(|at| [3 * at, 3 * at + 1])),
                [3, 2 * count],
            )
        })
        .work_of(|n| n),
    ]
}
