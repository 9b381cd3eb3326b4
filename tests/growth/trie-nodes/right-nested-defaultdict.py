from collections import defaultdict
from functools import reduce


def new_node():
    return defaultdict(new_node)


def count_below(node):
    return sum(1 + count_below(child) for child in node.values())


class Solution:
    def countPrefixes(self, words: list[str]) -> int:
        root = new_node()
        for word in words:
            reduce(lambda node, letter: node[letter], word, root)
        return count_below(root)
