# says = "You are content that some course can be taken. A cycle may block only a part of them."
# block = "topological-order"
# args = '2, [[1, 1]]'

class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        unlocks = [[] for _ in range(numCourses)]
        waiting = [0] * numCourses
        for course, needed in prerequisites:
            unlocks[needed].append(course)
            waiting[course] += 1
        ready = [course for course, count in enumerate(waiting) if count == 0]
        taken = 0
        while ready:
            taken += 1
            for course in unlocks[ready.pop()]:
                waiting[course] -= 1
                if waiting[course] == 0:
                    ready.append(course)
        return taken > 0
