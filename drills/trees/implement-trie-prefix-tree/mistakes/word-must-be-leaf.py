# says = """You lose a word that is the start of a longer one. A word can end at a node that has \
#   children."""
# block = "trie-nodes"
# args = '["Trie","insert","insert","search"], [[],["a"],["ab"],["a"]]'

END = "$"  # A key that marks the end of a word, since it is no letter.


class Trie:
    def __init__(self):
        self.root = {}

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word:
            node = node.setdefault(letter, {})
        node[END] = {}

    def search(self, word: str) -> bool:
        node = self.root
        for letter in word:
            if letter not in node:
                return False
            node = node[letter]
        return list(node) == [END]

    def startsWith(self, prefix: str) -> bool:
        node = self.root
        for letter in prefix:
            if letter not in node:
                return False
            node = node[letter]
        return True
