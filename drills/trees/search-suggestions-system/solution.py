from bisect import bisect_left


class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        products.sort()
        suggestions = []
        for length in range(1, len(searchWord) + 1):
            prefix = searchWord[:length]
            start = bisect_left(products, prefix)
            matches = [word for word in products[start : start + 3] if word.startswith(prefix)]
            suggestions.append(matches)
        return suggestions
