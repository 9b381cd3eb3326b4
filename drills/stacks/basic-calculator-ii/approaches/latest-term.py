from itertools import chain


class Solution:
    def calculate(self, s: str) -> int:
        total = term = number = 0
        operator = "+"
        for char in chain(s, "+"):
            if char.isdigit():
                number = number * 10 + int(char)
            elif char != " ":
                if operator == "*":
                    term *= number
                elif operator == "/":
                    term = int(term / number)
                else:
                    total += term
                    term = number if operator == "+" else -number
                number, operator = 0, char
        return total + term
