use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Default)]
struct MedianFinder {
    lower: BinaryHeap<i32>,
    upper: BinaryHeap<Reverse<i32>>,
}

impl MedianFinder {
    fn new() -> Self {
        Self::default()
    }

    fn add_num(&mut self, num: i32) {
        self.lower.push(num);
        self.upper.extend(self.lower.pop().map(Reverse));
        if self.upper.len() > self.lower.len() {
            let Reverse(least) = self.upper.pop().unwrap();
            self.lower.push(least);
        }
    }

    fn find_median(&self) -> f64 {
        let low = *self.lower.peek().unwrap();
        if self.lower.len() > self.upper.len() {
            return f64::from(low);
        }
        let Reverse(high) = self.upper.peek().unwrap();
        f64::from(low + high) / 2.0
    }
}
