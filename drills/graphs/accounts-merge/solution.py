from collections import defaultdict


class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        parent = list(range(len(accounts)))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        owner = {}
        for i, account in enumerate(accounts):
            for email in account[1:]:
                first = owner.setdefault(email, i)
                parent[find(i)] = find(first)

        groups = defaultdict(list)
        for email, i in owner.items():
            groups[find(i)].append(email)
        return [[accounts[root][0], *sorted(emails)] for root, emails in groups.items()]
