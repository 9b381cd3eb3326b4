/// The points lie on a small lattice, so that squares, rectangles and copies are all common.
fn generate(draw: &mut Draw) -> CallArgs<Vec<i32>> {
    let last = draw.pick(&[1, 2, 2, 3]);
    let gap = draw.pick(&[1, 1, 7, x::MAX / last]);
    let lowest = draw.pick(&[0, 0, x::MAX - gap * last]);
    let how_many = |rng: &mut Rng| vec![(); 4 * rng.len(1..=25)];
    let calls = draw.vec_like(1..=100, how_many, |draw, ()| {
        let (x, y) = (draw.uniform_int(0..=last), draw.uniform_int(0..=last));
        (
            draw.pick(&["add", "add", "count"]),
            vec![vec![lowest + gap * x, gap * y]],
        )
    });
    call_args("DetectSquares", Vec::new(), calls)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut corners = Vec::new();
    for at in 1..calls::MAX_LEN {
        corners.push(("add", vec![vec![[0, 0, 1][at % 3], [0, 1, 0][at % 3]]]));
    }
    corners.push(("count", vec![vec![1, 1]]));
    vec![
        Large::growing("many different points", [20, 800], |adds| {
            scattered(rng, adds, 10, x::MAX)
        })
        .work_of(|adds| adds)
        .exposes("tries-pairs-of-points"),
        Large::new(
            "a crowded corner",
            scattered(rng, calls::MAX_LEN - 300, 300, 30),
        ),
        Large::new(
            "many copies of one square",
            call_args("DetectSquares", Vec::new(), corners),
        )
        .optional(),
    ]
}

/// Tries every three stored points, as the corners beside, opposite and above or below.
fn brute(names: Vec<String>, lists: Vec<Vec<Vec<i32>>>) -> Vec<Option<i32>> {
    let (mut points, mut answers) = (Vec::<(i32, i32)>::new(), vec![None]);
    for (name, list) in names.iter().zip(&lists).skip(1) {
        let (x, y, mut total) = (list[0][0], list[0][1], 0);
        if name == "add" {
            points.push((x, y));
            answers.push(None);
            continue;
        }
        for a in points.iter().filter(|a| a.1 == y && a.0 != x) {
            for b in points
                .iter()
                .filter(|b| b.0 == x && (b.1 - y).abs() == (a.0 - x).abs())
            {
                total += points.iter().filter(|&&c| c == (a.0, b.1)).count() as i32;
            }
        }
        answers.push(Some(total));
    }
    answers
}

fn scattered(rng: &mut Rng, adds: usize, counts: usize, highest: i32) -> CallArgs<Vec<i32>> {
    let call = |at| {
        (
            if at < adds { "add" } else { "count" },
            vec![rng.ints(2, 0..=highest)],
        )
    };
    call_args(
        "DetectSquares",
        Vec::new(),
        (0..adds + counts).map(call).collect(),
    )
}
