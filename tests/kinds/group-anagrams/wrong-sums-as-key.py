class Solution:
    def groupAnagrams(self, strs):
        groups = {}
        for word in strs:
            key = tuple(sum(ord(c) ** power for c in word) for power in range(4))
            groups.setdefault(key, []).append(word)
        return list(groups.values())
