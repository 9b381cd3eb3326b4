# says = "You test every product again for each letter. Where can the matches be?"
# block = "lower-bound"

class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        products.sort()
        suggestions = []
        for length in range(1, len(searchWord) + 1):
            prefix = searchWord[:length]
            matches = [word for word in products if word.startswith(prefix)][:3]
            suggestions.append(matches)
        return suggestions
