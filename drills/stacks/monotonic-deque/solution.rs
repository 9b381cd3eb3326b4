use std::collections::VecDeque;

#[derive(Default)]
struct MaxQueue {
    /// Arrival numbers with their values.
    falling: VecDeque<(usize, i32)>,
    pushed: usize,
    popped: usize,
}

impl MaxQueue {
    fn new() -> Self {
        Self::default()
    }

    fn push(&mut self, value: i32) {
        while self.falling.back().is_some_and(|&(_, last)| last <= value) {
            self.falling.pop_back();
        }
        self.falling.push_back((self.pushed, value));
        self.pushed += 1;
    }

    fn pop(&mut self) {
        if self.falling[0].0 == self.popped {
            self.falling.pop_front();
        }
        self.popped += 1;
    }

    fn peek_max(&self) -> i32 {
        self.falling[0].1
    }
}
