# says = "Each `remove` scans or shifts the array, which takes O(n)."
# block = "complement-lookup"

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
        self.values.remove(val)
        del self.index[val]
        return True

    def getRandom(self) -> int:
        return random.choice(self.values)
