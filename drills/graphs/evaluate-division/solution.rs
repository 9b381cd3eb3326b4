use std::collections::{HashMap, HashSet};

impl Solution {
    pub fn calc_equation(
        equations: Vec<Vec<String>>,
        values: Vec<f64>,
        queries: Vec<Vec<String>>,
    ) -> Vec<f64> {
        let mut graph: HashMap<&str, Vec<(&str, f64)>> = HashMap::new();
        for (names, value) in equations.iter().zip(values) {
            let (a, b) = (names[0].as_str(), names[1].as_str());
            graph.entry(a).or_default().push((b, value));
            graph.entry(b).or_default().push((a, 1.0 / value));
        }

        let divide = |query: &Vec<String>| {
            let (start, goal) = (query[0].as_str(), query[1].as_str());
            if !graph.contains_key(start) || !graph.contains_key(goal) {
                return -1.0;
            }
            let (mut stack, mut seen) = (vec![(start, 1.0)], HashSet::from([start]));
            while let Some((name, product)) = stack.pop() {
                if name == goal {
                    return product;
                }
                for &(other, value) in &graph[name] {
                    if seen.insert(other) {
                        stack.push((other, product * value));
                    }
                }
            }
            -1.0
        };
        queries.iter().map(divide).collect()
    }
}
