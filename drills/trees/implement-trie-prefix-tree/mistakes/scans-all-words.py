# says = """Your calls get slower as words are added, so something looks through them all. A \
#   question should cost only as much as its own letters."""
# block = "trie-nodes"

class Trie:
    def __init__(self):
        self.words = set()

    def insert(self, word: str) -> None:
        self.words.add(word)

    def search(self, word: str) -> bool:
        return word in self.words

    def startsWith(self, prefix: str) -> bool:
        return any(word.startswith(prefix) for word in self.words)
