# says = "Each `getRandom` copies or steps through all the members, which takes O(n)."
# block = "insert-delete-getrandom-o1"

import random


class RandomizedSet:
    def __init__(self) -> None:
        self.values = []
        self.index = {}

    def insert(self, val: int) -> bool:
        if val in self.index:
            return False
        self.index[val] = len(self.values)
        self.values.append(val)
        return True

    def remove(self, val: int) -> bool:
        if val not in self.index:
            return False
        at, last = self.index[val], self.values[-1]
        self.values[at] = last
        self.index[last] = at
        self.values.pop()
        del self.index[val]
        return True

    def getRandom(self) -> int:
        return random.choice(list(self.index))
