use std::collections::VecDeque;

struct RecentSum {
    span: i32,
    /// Each is a time and a value.
    events: VecDeque<(i32, i32)>,
    total: i32,
}

impl RecentSum {
    fn new(span: i32) -> Self {
        Self {
            span,
            events: VecDeque::new(),
            total: 0,
        }
    }

    fn add(&mut self, time: i32, value: i32) -> i32 {
        self.events.push_back((time, value));
        self.total += value;
        while self.events[0].0 <= time - self.span {
            self.total -= self.events[0].1;
            self.events.pop_front();
        }
        self.total
    }
}
