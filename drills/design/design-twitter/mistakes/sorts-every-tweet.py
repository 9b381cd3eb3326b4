# says = """Your feeds get slower as tweets pile up. How many of one user's tweets can be in a \
#   feed?"""
# block = "k-way-merge"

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
        users = [userId, *self.followees[userId]]
        tweets = sorted((tweet for user in users for tweet in self.tweets[user]), reverse=True)
        return [tweetId for _, tweetId in tweets[:10]]

    def follow(self, followerId: int, followeeId: int) -> None:
        self.followees[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.followees[followerId].discard(followeeId)
