use crate::kit::tracing::*;

pub fn trace((grid,): (Vec<Vec<i32>>,)) -> Trace {
    let mut trace = Trace::on_symbols(&grid, ".B#");
    let buildings = trace.cells("B");
    let [total, reached] = trace.flood_from_each(&buildings, ".");
    let sites = trace
        .cells(".")
        .into_iter()
        .filter(|&(r, c)| reached[r][c] as usize == buildings.len());
    trace.with_answer(sites.map(|(r, c)| total[r][c]).min().unwrap_or(-1))
}
