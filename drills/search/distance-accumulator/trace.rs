use crate::kit::tracing::*;

type Grid = Vec<Vec<i32>>;

pub fn trace((grid, sources, _, _): (Grid, Vec<Cell>, Grid, Grid)) -> Trace {
    let mut trace = Trace::on_symbols(&grid, ".#");
    let total_and_reached = trace.flood_from_each(&sources, ".");
    trace.with_answer(total_and_reached)
}
