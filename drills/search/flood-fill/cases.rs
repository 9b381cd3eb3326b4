use image::MAX_SIDE;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, usize, usize, i32) {
    let most = draw.pick(&[4, color::MAX]);
    let colours = draw.distinct(4..=4, 0..=most);
    let board = draw.board(image::SIDE, image::SIDE, &colours[..3]);
    let (row, column) = draw.cell(&board);
    let color = colours[draw.pick(&[3, 3, 3, 2, 1, 1, 0])];
    (board.cells, row, column, color)
}

fn large(_: &mut Rng) -> Vec<Large> {
    let winding = paint(&Rng::corridor(MAX_SIDE, MAX_SIDE), 0, 1);
    vec![
        Large::growing("one colour", [9, MAX_SIDE], |side| {
            (vec![vec![7; side]; side], side - 1, side / 2, color::MAX)
        }),
        Large::new("a winding line", (winding, 0, 0, 1)),
    ]
}

fn brute(mut image: Vec<Vec<i32>>, sr: usize, sc: usize, color: i32) -> Vec<Vec<i32>> {
    let alike = cells_with(&image, image[sr][sc]);
    let steps = steps_by_sweeps(&image, &[(sr, sc)], alike.clone());
    for (r, c) in alike {
        if steps[r][c].is_some() {
            image[r][c] = color;
        }
    }
    image
}
