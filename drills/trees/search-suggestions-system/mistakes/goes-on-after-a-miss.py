# says = """You suggest products again after a letter that matched nothing. Can a longer prefix \
#   match when a shorter one does not?"""
# block = "trie-nodes"
# args = '["ab"], "azb"'

class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        root = {}
        for product in sorted(products):
            node = root
            for letter in product:
                node = node.setdefault(letter, {"products": []})
                node["products"].append(product)
        suggestions, node = [], root
        for letter in searchWord:
            if letter in node:
                node = node[letter]
                suggestions.append(node["products"][:3])
            else:
                suggestions.append([])
        return suggestions
