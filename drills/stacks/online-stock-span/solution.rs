#[derive(Default)]
struct StockSpanner {
    /// Falling prices, each with its span.
    stack: Vec<(i32, i32)>,
}

impl StockSpanner {
    fn new() -> Self {
        Self::default()
    }

    fn next(&mut self, price: i32) -> i32 {
        let mut span = 1;
        while self.stack.last().is_some_and(|top| top.0 <= price) {
            span += self.stack.pop().unwrap().1;
        }
        self.stack.push((price, span));
        span
    }
}
