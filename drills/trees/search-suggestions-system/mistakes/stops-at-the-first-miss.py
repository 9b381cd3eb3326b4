# says = "Your answer is too short. Every letter gets a list, even when nothing matches."
# block = "search-suggestions-system"
# args = '["a"], "abc"'

from bisect import bisect_left


class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        products.sort()
        suggestions = []
        for length in range(1, len(searchWord) + 1):
            prefix = searchWord[:length]
            start = bisect_left(products, prefix)
            matches = [word for word in products[start : start + 3] if word.startswith(prefix)]
            if not matches:
                break
            suggestions.append(matches)
        return suggestions
