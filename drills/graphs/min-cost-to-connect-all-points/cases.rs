fn generate(draw: &mut Draw) -> Vec<[i32; 2]> {
    let most = draw.pick(&[3, 20, 20, x::MAX]);
    without_repeats(draw.vec(1..=25, |draw| {
        [draw.uniform_int(-most..=most), draw.int(-most..=most)]
    }))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let scattered = |len: usize| {
        let xs = rng.distinct(len, x::RANGE);
        Vec::from_iter(xs.into_iter().map(|x| [x, rng.int(y::RANGE)]))
    };
    let lattice = Vec::from_iter((0..300).map(|at| [at / 20, at % 20]));
    vec![
        Large::growing("scattered points", [40, points::MAX_LEN], scattered)
            .work_of(|n| n * n)
            .exposes("every-link-each-time"),
        Large::new("a lattice with many equal links", lattice),
    ]
}

/// Takes the links from the cheapest up, and relabels a whole group at each merge.
fn brute(points: Vec<[i32; 2]>) -> usize {
    let mut links = Vec::new();
    for (a, p) in points.iter().enumerate() {
        for (b, q) in points[..a].iter().enumerate() {
            links.push([(p[0].abs_diff(q[0]) + p[1].abs_diff(q[1])) as usize, a, b]);
        }
    }
    links.sort_unstable();
    let (mut labels, mut total) = (Vec::from_iter(0..points.len()), 0);
    for [cost, a, b] in links {
        let (kept, merged) = (labels[a], labels[b]);
        if kept != merged {
            total += cost;
            for label in labels.iter_mut().filter(|label| **label == merged) {
                *label = kept;
            }
        }
    }
    total
}
