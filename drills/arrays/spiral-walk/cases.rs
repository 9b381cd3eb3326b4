use crate::kit::prelude::*;

const SIDE: usize = 50;
const MOST: i32 = 100;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Vec<i32>>, i32, i32, i32, i32);
    type Answer = Vec<i32>;

    fn generate(draw: &mut Draw) -> Self::Args {
        let matrix = draw.matrix(1..=SIDE, 1..=SIDE, -MOST..=MOST);
        let [(top, bottom), (left, right)] = [matrix.len(), matrix[0].len()].map(|len| {
            let end = len as i32 - 1;
            let [a, b] = [0, end].map(|edge| {
                draw.int_like(0..=end, |rng| {
                    if rng.chance(0.4) {
                        edge
                    } else {
                        rng.int(0..=end)
                    }
                })
            });
            (a.min(b), a.max(b))
        });
        (matrix, top, bottom, left, right)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let matrix: Vec<_> = (0..SIDE).map(|_| rng.ints(SIDE, -MOST..=MOST)).collect();
        vec![Large::new(
            "the border of the largest matrix",
            (matrix, 0, SIDE - 1, 0, SIDE - 1),
        )]
    }

    fn valid((matrix, top, bottom, left, right): Self::Args) -> Validity {
        rectangle(matrix.iter().map(Vec::len), 1..=SIDE, 1..=SIDE)?;
        all_within("a value", matrix.iter().flatten(), -MOST..=MOST)?;
        within("bottom", bottom, 0..=matrix.len() as i32 - 1)?;
        within("top", top, 0..=bottom)?;
        within("right", right, 0..=matrix[0].len() as i32 - 1)?;
        within("left", left, 0..=right)
    }

    fn brute((matrix, top, bottom, left, right): Self::Args) -> Option<Vec<i32>> {
        let cells = (top..=bottom).flat_map(|r| (left..=right).map(move |c| (r, c)));
        let mut ring: Vec<_> = cells
            .filter(|&(r, c)| r == top || r == bottom || c == left || c == right)
            .collect();
        // The way out leads ever further from the top-left cell, and the way back ever closer.
        ring.sort_by_key(|&(r, c)| {
            if r == top || c == right {
                (0, r + c)
            } else {
                (1, -r - c)
            }
        });
        let value = |(r, c): (i32, i32)| matrix[r as usize][c as usize];
        Some(ring.into_iter().map(value).collect())
    }
}
