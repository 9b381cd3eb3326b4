class Solution:
    def visitTotals(self, badges: list[int]) -> list[int]:
        entered = {}  # a map from badge to minute
        seen = set()  # a set of badges
        total = 0
        for minute, badge in enumerate(badges):
            seen.add(badge)  # add to the set
            if badge in entered:  # is the key there?
                total += minute - entered[badge]  # get its value
                del entered[badge]  # remove the key
            else:
                entered[badge] = minute  # store a value
        return [total, len(seen)]
