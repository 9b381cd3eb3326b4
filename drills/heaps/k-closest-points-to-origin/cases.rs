use crate::kit::prelude::*;

const MOST: usize = 10_000;
const BOUND: i32 = 10_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<[i32; 2]>, usize);
    type Answer = Vec<[i32; 2]>;

    fn generate(draw: &mut Draw) -> Self::Args {
        let reach = draw.pick(&[3, 9, 9, 100, BOUND]);
        let points = draw.vec(1..=MOST, |draw| [(); 2].map(|()| draw.int(-reach..=reach)));
        let k = draw.pick(&clear_cuts(&points));
        (points, k)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let scattered = |len: usize| {
            let points: Vec<_> = (0..len)
                .map(|_| [(); 2].map(|()| rng.int(-BOUND..=BOUND)))
                .collect();
            let cuts = clear_cuts(&points);
            (points, cuts[cuts.len() / 2])
        };
        let closing_in: Vec<_> = (1..=BOUND).rev().map(|x| [x, -x]).collect();
        vec![
            Large::growing("half of the points", [300, MOST], scattered)
                .exposes("scans-for-each-point"),
            Large::new("each point closer than the last", (closing_in, 10)),
        ]
    }

    fn valid((points, k): Self::Args) -> Validity {
        within("the number of points", points.len(), 1..=MOST)?;
        all_within("a coordinate", points.iter().flatten(), -BOUND..=BOUND)?;
        require(
            clear_cuts(&points).contains(&k),
            "exactly one choice of k points is the closest",
        )
    }

    fn brute((mut points, k): Self::Args) -> Option<Self::Answer> {
        points.sort_by_key(squared);
        points.truncate(k);
        Some(points)
    }
}

fn squared([x, y]: &[i32; 2]) -> i32 {
    x * x + y * y
}

/// Each k that splits no tie.
fn clear_cuts(points: &[[i32; 2]]) -> Vec<usize> {
    let mut distances: Vec<i32> = points.iter().map(squared).collect();
    distances.sort_unstable();
    (1..=points.len())
        .filter(|&k| distances.get(k) != Some(&distances[k - 1]))
        .collect()
}
