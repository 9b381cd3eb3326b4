use crate::kit::tracing::*;

pub fn trace((x, y): (i32, i32)) -> Trace {
    let mut trace = Trace::default();
    let is_near = |at: i32, goal: i32| (goal.min(0) - 2..=goal.max(0) + 2).contains(&at);
    let moves = |&(a, b): &(i32, i32)| {
        let one_way = [(1, 2), (2, 1), (2, -1), (1, -2)].into_iter();
        let squares = one_way.flat_map(move |(da, db)| [(a + da, b + db), (a - da, b - db)]);
        squares.filter(move |&(a, b)| is_near(a, x) && is_near(b, y))
    };
    let found = trace.bfs([(0, 0)], moves, |&square| square == (x, y));
    trace.with_answer(found.distance)
}
