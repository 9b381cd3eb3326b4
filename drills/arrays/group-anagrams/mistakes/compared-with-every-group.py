# says = """You compare each word with the others, or with every group. Let a key find its group \
#   in one step."""
# block = "group-by-key"

class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups = []
        for word in strs:
            for group in groups:
                if sorted(group[0]) == sorted(word):
                    group.append(word)
                    break
            else:
                groups.append([word])
        return groups
