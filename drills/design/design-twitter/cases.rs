const POST: &str = "postTweet";
const FEED: &str = "getNewsFeed";

/// There are few users, so that feeds fill up and follows repeat.
fn generate(draw: &mut Draw) -> CallArgs<i32> {
    let users = draw.pick(&[2, 2, 3, 5]);
    let lowest = draw.pick(&[1, 1, user_id::MAX + 1 - users]);
    let (stride, mut id) = (draw.pick(&[1, 7919, tweet_id::MAX]), 0);
    let how_many = |rng: &mut Rng| vec![(); 4 * rng.len(1..=50)];
    let calls = draw.vec_like(1..=200, how_many, |draw, ()| {
        let user = draw.uniform_int(0..=users - 1);
        match draw.pick(&[FEED, FEED, POST, POST, POST, "follow", "follow", "unfollow"]) {
            FEED => (FEED, vec![lowest + user]),
            POST => {
                let post = vec![lowest + user, id];
                id = (id + stride) % (tweet_id::MAX + 1);
                (POST, post)
            }
            name => {
                let other = (user + draw.uniform_int(1..=users - 1)) % users;
                (name, vec![lowest + user, lowest + other])
            }
        }
    });
    call_args("Twitter", Vec::new(), calls)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("a few users with many tweets", [50, 2000], |posts| {
            network(rng, 3, posts, posts)
        })
        .exposes("sorts-every-tweet"),
        Large::growing(
            "a feed far back among others' tweets",
            [50, 2000],
            unfollowed,
        ),
        Large::new(
            "one user follows everyone",
            network(rng, user_id::MAX, 3000, 100),
        ),
        Large::new("the most calls", network(rng, 1, 5, calls::MAX_LEN - 5)).optional(),
    ]
}

fn valid(names: Vec<String>, lists: Vec<Vec<i32>>) -> Validity {
    let mut ids = Vec::new();
    for (name, list) in names.iter().zip(lists) {
        if name == POST {
            ids.push(list[1]);
        } else if list.len() == 2 {
            require(list[0] != list[1], "nobody follows or unfollows themselves")?;
        }
    }
    all_distinct("the ids of the tweets", ids)
}

/// Looks back through all the earlier calls.
fn brute(names: Vec<String>, lists: Vec<Vec<i32>>) -> Vec<Option<Vec<i32>>> {
    let mut answers = vec![None; names.len()];
    for now in (1..names.len()).filter(|&now| names[now] == FEED) {
        let (user, mut feed) = (lists[now][0], Vec::new());
        for post in (1..now).rev().filter(|&at| names[at] == POST) {
            let author = lists[post][0];
            let change = (1..now).rfind(|&at| names[at] != POST && lists[at] == [user, author]);
            if author == user || change.is_some_and(|at| names[at] == "follow") {
                feed.push(lists[post][1]);
            }
        }
        feed.truncate(10);
        answers[now] = Some(feed);
    }
    answers
}

/// User 1 follows all the others, and reads a feed after each of the last posts.
fn network(rng: &mut Rng, users: i32, posts: usize, feeds: usize) -> CallArgs<i32> {
    let mut calls = Vec::from_iter((2..=users).map(|user| ("follow", vec![1, user])));
    for (at, id) in rng.distinct(posts, tweet_id::RANGE).into_iter().enumerate() {
        calls.push((POST, vec![rng.int(1..=users), id]));
        if at + feeds >= posts {
            calls.push((FEED, vec![1]));
        }
    }
    calls.extend(vec![(FEED, vec![1]); feeds.saturating_sub(posts)]);
    call_args("Twitter", Vec::new(), calls)
}

fn unfollowed(posts: usize) -> CallArgs<i32> {
    let mut calls = vec![(POST, vec![1, 0])];
    for id in 1..posts as i32 {
        calls.extend([(POST, vec![2, id]), (FEED, vec![1])]);
    }
    call_args("Twitter", Vec::new(), calls)
}
