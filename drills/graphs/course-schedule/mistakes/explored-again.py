# says = """You go over the same courses or pairs again and again. List each course's links once, \
#   and remember which courses are safe."""
# block = "topological-order"

class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        waiting = [0] * numCourses
        for course, _ in prerequisites:
            waiting[course] += 1
        ready = [course for course, count in enumerate(waiting) if count == 0]
        taken = 0
        while ready:
            taken += 1
            done = ready.pop()
            for course, needed in prerequisites:
                if needed == done:
                    waiting[course] -= 1
                    if waiting[course] == 0:
                        ready.append(course)
        return taken == numCourses
