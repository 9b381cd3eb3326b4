# says = "You take a course as soon as one of its prerequisites is done. It needs all of them."
# block = "topological-order"
# args = '4, [[1, 0], [2, 0], [3, 2], [1, 3]]'

class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        unlocks = [[] for _ in range(numCourses)]
        waiting = [0] * numCourses
        for course, needed in prerequisites:
            unlocks[needed].append(course)
            waiting[course] += 1
        order = [course for course in range(numCourses) if waiting[course] == 0]
        taken = 0
        while taken < len(order):
            for course in unlocks[order[taken]]:
                if waiting[course] > 0:
                    waiting[course] = 0
                    order.append(course)
            taken += 1
        return order if len(order) == numCourses else []
