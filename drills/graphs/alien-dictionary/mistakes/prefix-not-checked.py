# says = """You find an order for a list in which a word stands before its own prefix. No alphabet \
#   sorts that."""
# block = "alien-dictionary"
# args = '["ab", "a"]'

class Solution:
    def alienOrder(self, words: list[str]) -> str:
        after = {letter: [] for word in words for letter in word}
        waiting = dict.fromkeys(after, 0)
        for first, second in zip(words, words[1:]):
            for a, b in zip(first, second):
                if a != b:
                    after[a].append(b)
                    waiting[b] += 1
                    break

        ready = [letter for letter, count in waiting.items() if count == 0]
        order = []
        while ready:
            letter = ready.pop()
            order.append(letter)
            for later in after[letter]:
                waiting[later] -= 1
                if waiting[later] == 0:
                    ready.append(later)
        return "".join(order) if len(order) == len(waiting) else ""
