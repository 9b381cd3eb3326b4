use std::collections::HashMap;

#[derive(Default)]
struct FreqStack {
    counts: HashMap<i32, usize>,
    stacks: Vec<Vec<i32>>,
}

impl FreqStack {
    fn new() -> Self {
        Self::default()
    }

    fn push(&mut self, val: i32) {
        let count = self.counts.entry(val).or_default();
        *count += 1;
        if *count > self.stacks.len() {
            self.stacks.push(Vec::new());
        }
        self.stacks[*count - 1].push(val);
    }

    fn pop(&mut self) -> i32 {
        let highest = self.stacks.last_mut().unwrap();
        let val = highest.pop().unwrap();
        if highest.is_empty() {
            self.stacks.pop();
        }
        *self.counts.entry(val).or_default() -= 1;
        val
    }
}
