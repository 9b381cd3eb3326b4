class Solution:
    def __init__(self, values: List[int]):
        self.values = values

    def pickValue(self) -> int:
        return random.choice(self.values)
