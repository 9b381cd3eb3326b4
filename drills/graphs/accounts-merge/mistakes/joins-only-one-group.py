# says = """You add an account to the first person that it matches. It may also link that person \
#   to another."""
# block = "union-find"
# args = '[["Bo", "a@x.io"], ["Bo", "b@x.io"], ["Bo", "b@x.io", "a@x.io"]]'

class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        people = []
        for name, *emails in accounts:
            for _, known in people:
                if not known.isdisjoint(emails):
                    known.update(emails)
                    break
            else:
                people.append((name, set(emails)))
        return [[name, *sorted(emails)] for name, emails in people]
