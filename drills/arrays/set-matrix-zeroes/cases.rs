use crate::kit::prelude::*;

const SIDE: usize = 200;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Vec<i32>>,);
    type Answer = Vec<Vec<i32>>;

    fn generate(draw: &mut Draw) -> Self::Args {
        let mut matrix = draw.matrix(1..=SIDE, 1..=SIDE, i32::MIN..=i32::MAX);
        // More than a few zeros would clear everything.
        if draw.chance(0.8) {
            for cell in matrix.iter_mut().flatten().filter(|cell| **cell == 0) {
                *cell = 1;
            }
        }
        for _ in 0..draw.pick(&[0, 1, 1, 1, 2, 2, 3]) {
            let [r, c] =
                [matrix.len(), matrix[0].len()].map(|len| draw.int(0..=len as i32 - 1) as usize);
            matrix[r][c] = 0;
        }
        (matrix,)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let mut matrix: Vec<_> = (0..SIDE)
            .map(|_| rng.ints(SIDE, i32::MIN..=i32::MAX))
            .collect();
        for _ in 0..SIDE {
            matrix[rng.below(SIDE)][rng.below(SIDE)] = 0;
        }
        vec![Large::new("the largest matrix", (matrix,))]
    }

    fn valid((matrix,): Self::Args) -> Validity {
        rectangle(matrix.iter().map(Vec::len), 1..=SIDE, 1..=SIDE)
    }

    fn brute((matrix,): Self::Args) -> Option<Vec<Vec<i32>>> {
        let cell = |row: &[i32], c: usize| {
            let cleared = row.contains(&0) || matrix.iter().any(|other| other[c] == 0);
            if cleared { 0 } else { row[c] }
        };
        let rows = matrix
            .iter()
            .map(|row| (0..row.len()).map(|c| cell(row, c)).collect());
        Some(rows.collect())
    }
}
