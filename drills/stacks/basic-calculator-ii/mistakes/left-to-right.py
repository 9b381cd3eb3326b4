# says = "You work from left to right, but `*` and `/` come before `+` and `-`."
# block = "expression-stack"
# args = '"2+3*4"'

class Solution:
    def calculate(self, s: str) -> int:
        terms = []
        number, operator = 0, "+"
        for char in s + "+":
            if char.isdigit():
                number = number * 10 + int(char)
            elif char != " ":
                if operator == "+":
                    terms.append(number)
                elif operator == "-":
                    terms.append(-number)
                elif operator == "*":
                    terms = [sum(terms) * number]
                else:
                    terms = [int(sum(terms) / number)]
                number, operator = 0, char
        return sum(terms)
