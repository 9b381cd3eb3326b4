# says = "An asteroid that wins a collision can go on to another."
# block = "cancel-stack"
# args = '[1, 2, -3]'

class Solution:
    def asteroidCollision(self, asteroids: list[int]) -> list[int]:
        survivors = []
        for asteroid in asteroids:
            if survivors and 0 < survivors[-1] < -asteroid:
                survivors[-1] = asteroid
            elif asteroid > 0 or not survivors or survivors[-1] < 0:
                survivors.append(asteroid)
            elif survivors[-1] == -asteroid:
                survivors.pop()
        return survivors
