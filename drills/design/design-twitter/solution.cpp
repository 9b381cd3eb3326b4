class Twitter {
    int clock = 0;
    unordered_map<int, vector<pair<int, int>>> tweets;  // Each is a time and an id, oldest first.
    unordered_map<int, unordered_set<int>> followees;

public:
    void postTweet(int userId, int tweetId) { tweets[userId].push_back({++clock, tweetId}); }

    vector<int> getNewsFeed(int userId) {
        priority_queue<tuple<int, int, int>> heap;
        auto offer = [&](int user, int index) {
            if (index >= 0) heap.push({tweets[user][index].first, user, index});
        };
        offer(userId, (int)tweets[userId].size() - 1);
        for (int user : followees[userId]) offer(user, (int)tweets[user].size() - 1);
        vector<int> feed;
        while (!heap.empty() && feed.size() < 10) {
            auto [time, user, index] = heap.top();
            heap.pop();
            feed.push_back(tweets[user][index].second);
            offer(user, index - 1);
        }
        return feed;
    }

    void follow(int followerId, int followeeId) { followees[followerId].insert(followeeId); }

    void unfollow(int followerId, int followeeId) { followees[followerId].erase(followeeId); }
};
