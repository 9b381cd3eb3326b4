from collections import defaultdict


class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        graph = defaultdict(list)
        for _, first, *others in accounts:
            for email in others:
                graph[first].append(email)
                graph[email].append(first)

        seen, people = set(), []
        for name, first, *_ in accounts:
            if first in seen:
                continue
            seen.add(first)
            stack, emails = [first], []
            while stack:
                emails.append(stack.pop())
                for email in graph[emails[-1]]:
                    if email not in seen:
                        seen.add(email)
                        stack.append(email)
            people.append([name, *sorted(emails)])
        return people
