use rooms::MAX_SIDE;

const WALL: i32 = -1;
const GATE: i32 = 0;
const EMPTY: i32 = rooms::MAX;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let mut board = draw.board(rooms::SIDE, rooms::SIDE, &[EMPTY, WALL]);
    for _ in 0..draw.pick(&[0, 1, 1, 2, 2, 2, 3, 5, 9]) {
        draw.place(&mut board, GATE);
    }
    board.cells
}

fn large(_: &mut Rng) -> Vec<Large> {
    let gates_above = |side: usize| {
        let mut rooms = vec![vec![EMPTY; side]; side];
        rooms[0].fill(GATE);
        for row in rooms[..side / 2].iter_mut().step_by(2) {
            for cell in row.iter_mut().step_by(2) {
                *cell = GATE;
            }
        }
        rooms
    };
    let mut winding = paint(&Rng::corridor(MAX_SIDE, MAX_SIDE), EMPTY, WALL);
    winding[0][0] = GATE;
    vec![
        Large::growing("many gates in one hall", [20, MAX_SIDE], gates_above)
            .exposes("a-search-for-each-gate"),
        Large::new("one winding corridor", winding),
    ]
}

fn valid(rooms: Vec<Vec<i32>>) -> Validity {
    require(
        rooms
            .concat()
            .iter()
            .all(|&cell| cell <= GATE || cell == EMPTY),
        "each cell is -1, 0 or 2^31 - 1",
    )
}

fn brute(mut rooms: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let empty = cells_with(&rooms, EMPTY);
    let steps = steps_by_sweeps(&rooms, &cells_with(&rooms, GATE), empty.clone());
    for (r, c) in empty {
        rooms[r][c] = steps[r][c].unwrap_or(EMPTY);
    }
    rooms
}
