class Node:
    def __init__(self):
        self.children = {}
        self.word = None
        self.palindromes_below = []


class Solution:
    def palindromePairs(self, words: list[str]) -> list[list[int]]:
        def is_palindrome(text: str) -> bool:
            return text == text[::-1]

        root = Node()
        for j, word in enumerate(words):
            node = root
            for end in range(len(word), 0, -1):
                if is_palindrome(word[:end]):
                    node.palindromes_below.append(j)
                if word[end - 1] not in node.children:
                    node.children[word[end - 1]] = Node()
                node = node.children[word[end - 1]]
            node.word = j
            node.palindromes_below.append(j)

        pairs = []
        for i, word in enumerate(words):
            node = root
            for start, letter in enumerate(word):
                if node.word is not None and is_palindrome(word[start:]):
                    pairs.append([i, node.word])
                node = node.children.get(letter)
                if node is None:
                    break
            else:
                pairs.extend([i, j] for j in node.palindromes_below if j != i)
        return pairs
