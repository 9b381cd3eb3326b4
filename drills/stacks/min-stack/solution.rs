#[derive(Default)]
struct MinStack {
    /// Each value, with the smallest at or below it.
    entries: Vec<(i32, i32)>,
}

impl MinStack {
    fn new() -> Self {
        Self::default()
    }

    fn push(&mut self, val: i32) {
        let least = self.entries.last().map_or(val, |top| val.min(top.1));
        self.entries.push((val, least));
    }

    fn pop(&mut self) {
        self.entries.pop();
    }

    fn top(&self) -> i32 {
        self.entries.last().unwrap().0
    }

    fn get_min(&self) -> i32 {
        self.entries.last().unwrap().1
    }
}
