UNSEEN, ON_PATH, DONE = range(3)


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        unlocks = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            unlocks[needed].append(course)
        state = [UNSEEN] * numCourses

        def leads_to_cycle(course: int) -> bool:
            if state[course] != UNSEEN:
                return state[course] == ON_PATH
            state[course] = ON_PATH
            for later in unlocks[course]:
                if leads_to_cycle(later):
                    return True
            state[course] = DONE
            return False

        return not any(leads_to_cycle(course) for course in range(numCourses))
