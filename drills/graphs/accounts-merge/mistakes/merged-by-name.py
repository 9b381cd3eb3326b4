# says = "You merge accounts that have the same name. Two people can share a name."
# block = "accounts-merge"
# args = '[["Ada", "a@x.io"], ["Ada", "b@x.io"]]'

from collections import defaultdict


class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        groups = defaultdict(set)
        for name, *emails in accounts:
            groups[name].update(emails)
        return [[name, *sorted(emails)] for name, emails in groups.items()]
