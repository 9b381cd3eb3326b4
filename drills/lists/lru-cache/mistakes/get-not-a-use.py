# says = "You drop a key that was read only just now. A `get` that finds its key is a use too."
# block = "lru-cache"
# args = '["LRUCache","put","put","get","put","get"], [[2],[1,1],[2,2],[1],[3,3],[1]]'

class Entry:
    def __init__(self, key: int = 0, value: int = 0):
        self.key, self.value = key, value
        self.prev = self.next = self


class LRUCache:
    def __init__(self, capacity: int):
        self.capacity = capacity
        self.entries = {}
        self.dummy = Entry()  # In a ring: its next is the oldest, its prev the newest.

    def get(self, key: int) -> int:
        if key not in self.entries:
            return -1
        entry = self.entries[key]
        return entry.value

    def put(self, key: int, value: int) -> None:
        if key in self.entries:
            self.unlink(self.entries[key])
        self.entries[key] = Entry(key, value)
        self.append(self.entries[key])
        if len(self.entries) > self.capacity:
            self.unlink(self.entries.pop(self.dummy.next.key))

    def unlink(self, entry: Entry) -> None:
        entry.prev.next = entry.next
        entry.next.prev = entry.prev

    def append(self, entry: Entry) -> None:
        entry.prev, entry.next = self.dummy.prev, self.dummy
        entry.prev.next = entry.next.prev = entry
