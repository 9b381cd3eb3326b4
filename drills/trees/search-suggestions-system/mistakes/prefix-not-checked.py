# says = "You suggest products that come after the prefix in order, but do not start with it."
# block = "lower-bound"
# args = '["ab","b"], "a"'

from bisect import bisect_left


class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        products.sort()
        suggestions = []
        for length in range(1, len(searchWord) + 1):
            prefix = searchWord[:length]
            start = bisect_left(products, prefix)
            matches = products[start : start + 3]
            suggestions.append(matches)
        return suggestions
