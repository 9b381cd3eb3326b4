END = "$"  # A key that marks the end of a word, since it is no letter.


class Trie:
    def __init__(self):
        self.root = {}

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word:
            node = node.setdefault(letter, {})
            node.pop(END, None)
        node[END] = {}

    def search(self, word: str) -> bool:
        return self.startsWith(word + END)

    def startsWith(self, prefix: str) -> bool:
        node = self.root
        for letter in prefix:
            if letter not in node:
                return False
            node = node[letter]
        return True
