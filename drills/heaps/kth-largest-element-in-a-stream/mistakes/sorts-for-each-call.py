# says = "You sort all the values again at each call. Only one of them is new."
# block = "top-k-heap"

class KthLargest:
    def __init__(self, k: int, nums: list[int]):
        self.k = k
        self.values = nums

    def add(self, val: int) -> int:
        self.values.append(val)
        return sorted(self.values)[-self.k]
