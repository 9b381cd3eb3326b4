impl Solution {
    pub fn successful_pairs(spells: Vec<i32>, mut potions: Vec<i32>, success: i64) -> Vec<i32> {
        potions.sort_unstable();
        let count = |spell: i32| {
            let fails = |&potion: &i32| i64::from(spell) * i64::from(potion) < success;
            (potions.len() - potions.partition_point(fails)) as i32
        };
        spells.into_iter().map(count).collect()
    }
}
