struct RunningLog {
    label: String,
    values: Vec<i32>,
}

impl RunningLog {
    fn new(label: String, first: i32) -> Self {
        let values = vec![first];
        Self { label, values }
    }

    fn add_all(&mut self, values: Vec<i32>) {
        self.values.extend(values);
    }

    fn find_mean(&self) -> f64 {
        f64::from(self.values.iter().sum::<i32>()) / self.values.len() as f64
    }

    fn last_values(&self, count: i32) -> Vec<i32> {
        self.values[self.values.len() - count as usize..].to_vec()
    }

    fn has_label(&self, label: String) -> bool {
        label == self.label
    }
}
