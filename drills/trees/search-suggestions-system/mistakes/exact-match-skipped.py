# says = "You leave out a product that is exactly what has been typed."
# block = "lower-bound"
# args = '["a","ab"], "a"'

from bisect import bisect_right


class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        products.sort()
        suggestions = []
        for length in range(1, len(searchWord) + 1):
            prefix = searchWord[:length]
            start = bisect_right(products, prefix)
            matches = [word for word in products[start : start + 3] if word.startswith(prefix)]
            suggestions.append(matches)
        return suggestions
