class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        words = set(wordList)
        if endWord not in words:
            return 0
        front, back, length = {beginWord}, {endWord}, 1
        while front:
            words -= front
            length += 1
            reached = {
                word[:i] + ch + word[i + 1 :]
                for word in front
                for i in range(len(word))
                for ch in string.ascii_lowercase
            }
            if reached & back:
                return length
            front = reached & words
            if len(front) > len(back):
                front, back = back, front
        return 0
