# says = "Your division rounds down. A negative quotient must round towards zero."
# block = "evaluate-reverse-polish-notation"
# args = '["-7", "2", "/"]'

class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        values = []
        for token in tokens:
            if token in ("+", "-", "*", "/"):
                right, left = values.pop(), values.pop()
                if token == "+":
                    values.append(left + right)
                elif token == "-":
                    values.append(left - right)
                elif token == "*":
                    values.append(left * right)
                else:
                    values.append(left // right)
            else:
                values.append(int(token))
        return values[0]
