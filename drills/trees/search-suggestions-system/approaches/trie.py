class TrieNode:
    def __init__(self):
        self.children = {}
        self.first_three = []


class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        root = TrieNode()
        for product in sorted(products):
            node = root
            for letter in product:
                if letter not in node.children:
                    node.children[letter] = TrieNode()
                node = node.children[letter]
                if len(node.first_three) < 3:
                    node.first_three.append(product)
        suggestions, node = [], root
        for letter in searchWord:
            node = node.children.get(letter) if node else None
            suggestions.append(node.first_three if node else [])
        return suggestions
