# says = "Two words that mirror each other exactly give their pairs twice."
# block = "palindrome-pairs"
# args = '["ab", "ba"]'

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
                j = index.get(back, i)
                if j != i and front == front[::-1]:
                    pairs.append([j, i])
        return pairs
