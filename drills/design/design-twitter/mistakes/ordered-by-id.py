# says = """You take a greater id for a newer tweet. Only the order of the calls says which is \
#   newer."""
# block = "design-twitter"
# args = '["Twitter","postTweet","postTweet","follow","getNewsFeed"], [[],[2,70],[1,30],[1,2],[1]]'

import heapq
from collections import defaultdict


class Twitter:
    def __init__(self):
        self.clock = 0
        self.tweets = defaultdict(list)  # Each is a time and an id, oldest first.
        self.followees = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.clock += 1
        self.tweets[userId].append((self.clock, tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        heap, feed = [], []

        def offer(user, index):
            if index >= 0:
                heapq.heappush(heap, (-self.tweets[user][index][1], user, index))

        for user in [userId, *self.followees[userId]]:
            offer(user, len(self.tweets[user]) - 1)
        while heap and len(feed) < 10:
            _, user, index = heapq.heappop(heap)
            feed.append(self.tweets[user][index][1])
            offer(user, index - 1)
        return feed

    def follow(self, followerId: int, followeeId: int) -> None:
        self.followees[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.followees[followerId].discard(followeeId)
