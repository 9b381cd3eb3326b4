# O(t²) comparisons for t letters in all: the prefixes are kept in a list.
class Solution:
    def countPrefixes(self, words: list[str]) -> int:
        prefixes = []
        for word in words:
            for end in range(1, len(word) + 1):
                if word[:end] not in prefixes:
                    prefixes.append(word[:end])
        return len(prefixes)
