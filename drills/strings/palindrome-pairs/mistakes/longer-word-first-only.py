# says = "You miss the pairs in which the second word is the longer."
# block = "palindrome-pairs"
# args = '["a", "bba"]'

class Solution:
    def palindromePairs(self, words: list[str]) -> list[list[int]]:
        index = {word[::-1]: i for i, word in enumerate(words)}
        pairs = []
        for i, word in enumerate(words):
            for cut in range(len(word) + 1):
                front, back = word[:cut], word[cut:]
                j = index.get(front, i)
                if j != i and back == back[::-1]:
                    pairs.append([i, j])
        return pairs
