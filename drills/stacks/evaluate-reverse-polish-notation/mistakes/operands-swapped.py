# says = "Subtraction and division get their operands the wrong way round."
# block = "expression-stack"
# args = '["5", "3", "-"]'

class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        values = []
        for token in tokens:
            if token in ("+", "-", "*", "/"):
                left, right = values.pop(), values.pop()
                if token == "+":
                    values.append(left + right)
                elif token == "-":
                    values.append(left - right)
                elif token == "*":
                    values.append(left * right)
                else:
                    values.append(int(left / right))
            else:
                values.append(int(token))
        return values[0]
