# says = """You leave out letters about which the words tell you nothing. They belong in the \
#   answer too."""
# block = "alien-dictionary"
# args = '["a"]'

class Solution:
    def alienOrder(self, words: list[str]) -> str:
        after, waiting = {}, {}
        for first, second in zip(words, words[1:]):
            for a, b in zip(first, second):
                if a != b:
                    after.setdefault(a, []).append(b)
                    waiting.setdefault(a, 0)
                    waiting[b] = waiting.get(b, 0) + 1
                    break
            else:
                if len(first) > len(second):
                    return ""

        ready = [letter for letter, count in waiting.items() if count == 0]
        order = []
        while ready:
            letter = ready.pop()
            order.append(letter)
            for later in after.get(letter, []):
                waiting[later] -= 1
                if waiting[later] == 0:
                    ready.append(later)
        return "".join(order) if len(order) == len(waiting) else ""
