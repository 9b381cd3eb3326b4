//! No choices make a shape leave its limits.

use std::collections::HashSet;

use proptest::prelude::*;

use crate::fuzz::seeded;
use crate::random::Draw;

fn any_choices() -> impl Strategy<Value = Vec<u64>> {
    prop::collection::vec(prop_oneof![0..9_u64, any::<u64>()], 0..60)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_choices_stay_within_the_limits(choices in any_choices()) {
        let mut draw = Draw::replay(choices);
        let values = draw.distinct(2..=5, -3..=3);
        let tree = draw.search_tree(1..=4, i32::MIN..=i32::MAX);
        let graph = draw.graph(1..=4, 6).connected();
        let distinct: HashSet<_> = values.iter().filter(|value| value.abs() <= 3).collect();
        prop_assert!(distinct.len() == values.len() && (2..=5).contains(&values.len()));
        prop_assert!(tree.values_in_order().is_sorted_by(|a, b| a < b));
        prop_assert!(graph.edges.len() >= graph.nodes - 1);
    }
}
