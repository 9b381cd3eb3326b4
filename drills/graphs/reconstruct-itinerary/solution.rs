use std::collections::HashMap;

impl Solution {
    pub fn find_itinerary(mut tickets: Vec<Vec<String>>) -> Vec<String> {
        tickets.sort_unstable();
        let mut flights: HashMap<&str, Vec<&str>> = HashMap::new();
        for ticket in tickets.iter().rev() {
            flights.entry(&ticket[0]).or_default().push(&ticket[1]);
        }
        let (mut stack, mut trip) = (vec!["JFK"], Vec::new());
        while let Some(&airport) = stack.last() {
            match flights.get_mut(airport).and_then(Vec::pop) {
                Some(next) => stack.push(next),
                None => trip.extend(stack.pop().map(String::from)),
            }
        }
        trip.reverse();
        trip
    }
}
