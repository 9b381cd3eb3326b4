use std::collections::{BinaryHeap, HashMap, HashSet};

#[derive(Default)]
struct Twitter {
    clock: i32,
    /// Each is a time and an id, oldest first.
    tweets: HashMap<i32, Vec<(i32, i32)>>,
    followees: HashMap<i32, HashSet<i32>>,
}

impl Twitter {
    fn new() -> Self {
        Self::default()
    }

    fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
        self.clock += 1;
        self.tweets
            .entry(user_id)
            .or_default()
            .push((self.clock, tweet_id));
    }

    fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
        // An entry is a tweet, and the same user's tweets before it.
        let mut heap = BinaryHeap::new();
        let followees = self.followees.get(&user_id).into_iter().flatten();
        for user in followees.chain([&user_id]) {
            heap.extend(self.tweets.get(user).and_then(|all| all.split_last()));
        }
        let mut feed = Vec::new();
        while feed.len() < 10 {
            let Some((&(_, id), earlier)) = heap.pop() else {
                break;
            };
            feed.push(id);
            heap.extend(earlier.split_last());
        }
        feed
    }

    fn follow(&mut self, follower_id: i32, followee_id: i32) {
        self.followees
            .entry(follower_id)
            .or_default()
            .insert(followee_id);
    }

    fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
        self.followees
            .entry(follower_id)
            .or_default()
            .remove(&followee_id);
    }
}
