use crate::kit::prelude::*;

const SIDE: usize = 100;
const MOST: i32 = 1000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Vec<i32>>,);
    type Answer = Vec<Vec<i32>>;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.square(1..=SIDE, -MOST..=MOST),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let matrix: Vec<_> = (0..SIDE).map(|_| rng.ints(SIDE, -MOST..=MOST)).collect();
        vec![Large::new("the largest matrix", (matrix,))]
    }

    fn valid((matrix,): Self::Args) -> Validity {
        rectangle(matrix.iter().map(Vec::len), 1..=SIDE, 1..=SIDE)?;
        require(matrix.len() == matrix[0].len(), "the matrix is square")?;
        all_within("a value", matrix.iter().flatten(), -MOST..=MOST)
    }

    fn brute((matrix,): Self::Args) -> Option<Vec<Vec<i32>>> {
        let column = |c: usize| matrix.iter().map(|row| row[c]).collect();
        Some((0..matrix.len()).map(column).collect())
    }
}
