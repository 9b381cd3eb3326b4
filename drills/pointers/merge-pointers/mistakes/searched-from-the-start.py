# says = """You search the other list from its start for every value. Both lists are sorted, so \
#   what does the last search tell you?"""
# block = "merge-pointers"

class Solution:
    def sharedValues(self, first: list[int], second: list[int]) -> list[int]:
        shared = []
        for value in first:
            if value in second:
                second.remove(value)
                shared.append(value)
        return shared
