class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        def patterns(word):
            return [word[:i] + "*" + word[i + 1 :] for i in range(len(word))]

        wordList.append(beginWord)
        buckets = defaultdict(list)
        for word in wordList:
            for pattern in patterns(word):
                buckets[pattern].append(word)
        length = {beginWord: 1}
        queue = deque([beginWord])
        while queue:
            word = queue.popleft()
            for pattern in patterns(word):
                for other in buckets.pop(pattern, []):
                    if other not in length:
                        length[other] = length[word] + 1
                        queue.append(other)
        return length.get(endWord, 0)
