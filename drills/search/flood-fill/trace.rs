use crate::kit::tracing::*;

pub fn trace((mut image, sr, sc, color): (Vec<Vec<i32>>, usize, usize, i32)) -> Trace {
    let mut trace = Trace::on_grid(&image);
    let region = trace.flood([(sr, sc)], |&cell: &Cell| {
        let all = sides(cell, image.len(), image[0].len());
        Vec::from_iter(all.filter(|&(r, c)| image[r][c] == image[sr][sc]))
    });
    for ((r, c), _) in region {
        image[r][c] = color;
    }
    trace.with_answer(image)
}
