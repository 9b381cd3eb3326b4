use crate::kit::prelude::*;

const SIDE: i32 = 1000;

pub struct Cases;

impl Spec for Cases {
    type Args = (i32, i32);
    type Answer = [i32; 2];

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        let n = draw.int_like(1..=SIDE, |rng| match rng.chance(0.4) {
            true => rng.int(1..=SIDE),
            false => rng.len(1..=300) as i32 + rng.int(0..=5),
        });
        let square = draw.int_like(1..=n * n, |rng| {
            // Rounding goes wrong where a row begins or ends.
            let along = [1, 1, n, rng.boundary_int(1..=n), rng.int(1..=n)];
            rng.int(0..=n - 1) * n + rng.pick(&along)
        });
        (n, square)
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        vec![Large::new(
            "the last square of the largest board",
            (SIDE, SIDE * SIDE),
        )]
    }

    fn valid((n, square): Self::Args) -> Validity {
        within("n", n, 1..=SIDE)?;
        within("square", square, 1..=n * n)
    }

    /// Walks the board, climbing and turning at each edge.
    fn brute((n, square): Self::Args) -> Option<Self::Answer> {
        let (mut row, mut column, mut heading) = (n - 1, 0, 1);
        for _ in 1..square {
            if (0..n).contains(&(column + heading)) {
                column += heading;
            } else {
                (row, heading) = (row - 1, -heading);
            }
        }
        Some([row, column])
    }
}
