use crate::kit::prelude::*;

const SIDE: usize = 10;
const MOST: i32 = 100;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Vec<i32>>,);
    type Answer = Vec<i32>;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.matrix(1..=SIDE, 1..=SIDE, -MOST..=MOST),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let matrix: Vec<_> = (0..SIDE).map(|_| rng.ints(SIDE, -MOST..=MOST)).collect();
        vec![Large::new("the largest matrix", (matrix,))]
    }

    fn valid((matrix,): Self::Args) -> Validity {
        rectangle(matrix.iter().map(Vec::len), 1..=SIDE, 1..=SIDE)?;
        all_within("a value", matrix.iter().flatten(), -MOST..=MOST)
    }

    fn brute((mut matrix,): Self::Args) -> Option<Vec<i32>> {
        // Take the top row, turn the rest anticlockwise, and repeat.
        let mut order = Vec::new();
        while !matrix.is_empty() {
            order.extend(matrix.remove(0));
            let columns = matrix.first().map_or(0, Vec::len);
            let column = |c: usize| matrix.iter().map(|row| row[c]).collect();
            matrix = (0..columns).rev().map(column).collect();
        }
        Some(order)
    }
}
