# says = """Your calls get slower as the capacity grows, so something searches or shifts the whole \
#   cache. What would take you straight to a key's place in the order?"""
# block = "dummy-head"

class LRUCache:
    def __init__(self, capacity: int):
        self.capacity = capacity
        self.values = {}
        self.order = []  # The oldest key is first.

    def get(self, key: int) -> int:
        if key not in self.values:
            return -1
        self.order.remove(key)
        self.order.append(key)
        return self.values[key]

    def put(self, key: int, value: int) -> None:
        if key in self.values:
            self.order.remove(key)
        self.values[key] = value
        self.order.append(key)
        if len(self.values) > self.capacity:
            del self.values[self.order.pop(0)]
