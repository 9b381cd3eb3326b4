use crate::kit::prelude::*;

const SIDE: i32 = 1000;

pub struct Cases;

impl Spec for Cases {
    type Args = (i32, i32, i32, i32);
    type Answer = Vec<[i32; 2]>;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        let (rows, cols) = (draw.int(1..=SIDE), draw.int(1..=SIDE));
        (rows, cols, draw.int(0..=rows - 1), draw.int(0..=cols - 1))
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        let corner = (SIDE, SIDE, SIDE - 1, SIDE - 1);
        vec![Large::new("the far corner of the largest grid", corner)]
    }

    fn valid((rows, cols, row, col): Self::Args) -> Validity {
        within("rows", rows, 1..=SIDE)?;
        within("cols", cols, 1..=SIDE)?;
        within("row", row, 0..=rows - 1)?;
        within("col", col, 0..=cols - 1)
    }

    /// Moves that stop at the edge, without those that went nowhere.
    fn brute((rows, cols, row, col): Self::Args) -> Option<Self::Answer> {
        let mut cells = vec![
            [(row - 1).max(0), col],
            [(row + 1).min(rows - 1), col],
            [row, (col - 1).max(0)],
            [row, (col + 1).min(cols - 1)],
        ];
        cells.retain(|&cell| cell != [row, col]);
        Some(cells)
    }
}
