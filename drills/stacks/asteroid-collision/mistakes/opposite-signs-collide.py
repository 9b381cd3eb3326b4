# says = "You let asteroids collide that are moving apart."
# block = "asteroid-collision"
# args = '[-3, 3]'

class Solution:
    def asteroidCollision(self, asteroids: list[int]) -> list[int]:
        survivors = []
        for asteroid in asteroids:
            while survivors and survivors[-1] * asteroid < 0 and abs(survivors[-1]) < abs(asteroid):
                survivors.pop()
            if not survivors or survivors[-1] * asteroid > 0:
                survivors.append(asteroid)
            elif survivors[-1] == -asteroid:
                survivors.pop()
        return survivors
