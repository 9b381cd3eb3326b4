# says = "You work from left to right, but multiplication comes before addition."
# block = "expression-stack"
# args = '"2+3*4"'

class Solution:
    def evaluate(self, s: str) -> int:
        terms = []
        number, operator = 0, "+"
        for char in s + "+":
            if char.isdigit():
                number = number * 10 + int(char)
            else:
                if operator == "+":
                    terms.append(number)
                else:
                    terms = [sum(terms) * number]
                number, operator = 0, char
        return sum(terms)
