use std::cell::RefCell;

use crate::kit::tracing::*;

pub fn trace((routes, source, target): (Vec<Vec<usize>>, usize, usize)) -> Trace {
    let (mut trace, unboarded) = (Trace::default(), RefCell::new(routes));
    let ride = |stop: &usize| {
        let mut stops = Vec::new();
        for route in unboarded.borrow_mut().iter_mut() {
            if route.contains(stop) {
                stops.append(route);
            }
        }
        stops
    };
    let found = trace.bfs([source], ride, |&stop| stop == target);
    trace.with_answer(found.distance)
}
