type Jobs = (Vec<i32>, Vec<i32>, Vec<i32>);

fn generate(draw: &mut Draw) -> Jobs {
    let (latest, longest) = draw.pick(&[
        (6, 3),
        (12, 6),
        (60, 15),
        (end_time::MAX / 2, end_time::MAX / 2),
    ]);
    let most = draw.pick(&[9, 50, profit::MAX]);
    let jobs = draw.vec(1..=100, |draw| {
        let start = draw.uniform_int(1..=latest);
        [
            start,
            start + draw.uniform_int(1..=longest),
            draw.int(1..=most),
        ]
    });
    let column = |at: usize| jobs.iter().map(|job| job[at]).collect();
    (column(0), column(1), column(2))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut jobs = |count: usize, latest: i32, width: i32| -> Jobs {
        let starts = rng.ints(count, 1..=latest);
        let ends = starts
            .iter()
            .map(|start| start + rng.int(width / 2..=width))
            .collect();
        (starts, ends, rng.ints(count, profit::RANGE))
    };
    vec![
        Large::growing(
            "long jobs that mostly overlap",
            [1_000, profit::MAX_LEN],
            |count| jobs(count, 600_000, 300_000),
        )
        .exposes("earlier-jobs-scanned"),
        Large::new(
            "short jobs over a long time",
            jobs(profit::MAX_LEN / 5, end_time::MAX - 99_999, 99_999),
        ),
    ]
}

fn valid(starts: Vec<i32>, ends: Vec<i32>, _: Vec<i32>) -> Validity {
    require(
        starts.iter().zip(&ends).all(|(start, end)| start < end),
        "each job ends later than it starts",
    )
}

/// Lists every schedule, as the time that it ends and its profit.
fn brute(starts: Vec<i32>, ends: Vec<i32>, profits: Vec<i32>) -> Option<i32> {
    if starts.len() > 12 {
        return None;
    }
    let (mut waiting, mut best) = (vec![[0, 0]], 0);
    while let Some([time, total]) = waiting.pop() {
        best = best.max(total);
        for job in (0..starts.len()).filter(|&job| starts[job] >= time) {
            waiting.push([ends[job], total + profits[job]]);
        }
    }
    Some(best)
}
