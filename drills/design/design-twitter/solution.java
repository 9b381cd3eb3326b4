class Twitter {
    // `previous` is the same user's tweet before this one.
    private record Tweet(int time, int id, Tweet previous) {}

    private int clock = 0;
    private final Map<Integer, Tweet> newest = new HashMap<>();
    private final Map<Integer, Set<Integer>> followees = new HashMap<>();

    public void postTweet(int userId, int tweetId) {
        newest.put(userId, new Tweet(++clock, tweetId, newest.get(userId)));
    }

    public List<Integer> getNewsFeed(int userId) {
        PriorityQueue<Tweet> heap = new PriorityQueue<>((a, b) -> b.time - a.time);
        if (newest.containsKey(userId)) heap.add(newest.get(userId));
        for (int user : followeesOf(userId)) {
            if (newest.containsKey(user)) heap.add(newest.get(user));
        }
        List<Integer> feed = new ArrayList<>();
        while (!heap.isEmpty() && feed.size() < 10) {
            Tweet tweet = heap.poll();
            feed.add(tweet.id);
            if (tweet.previous != null) heap.add(tweet.previous);
        }
        return feed;
    }

    public void follow(int followerId, int followeeId) {
        followeesOf(followerId).add(followeeId);
    }

    public void unfollow(int followerId, int followeeId) {
        followeesOf(followerId).remove(followeeId);
    }

    private Set<Integer> followeesOf(int userId) {
        return followees.computeIfAbsent(userId, id -> new HashSet<>());
    }
}
