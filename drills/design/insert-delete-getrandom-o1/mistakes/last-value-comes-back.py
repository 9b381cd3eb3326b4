# says = "When the value to remove is the array's last, you put it back into the map."
# block = "insert-delete-getrandom-o1"
# args = '["RandomizedSet","insert","remove","insert"], [[],[1],[1],[1]]'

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
        at, last = self.index.pop(val), self.values[-1]
        self.values[at] = last
        self.index[last] = at
        self.values.pop()
        return True

    def getRandom(self) -> int:
        return random.choice(self.values)
