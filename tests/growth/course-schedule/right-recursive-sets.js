var canFinish = function(numCourses, prerequisites) {
    const needs = new Map();
    for (let course = 0; course < numCourses; course++) {
        needs.set(course, []);
    }
    prerequisites.forEach(([course, before]) => needs.get(course).push(before));
    const onPath = new Set();
    const done = new Set();
    const finish = (course) => {
        if (done.has(course)) {
            return true;
        }
        if (onPath.has(course)) {
            return false;
        }
        onPath.add(course);
        for (const before of needs.get(course)) {
            if (!finish(before)) {
                return false;
            }
        }
        onPath.delete(course);
        done.add(course);
        return true;
    };
    return [...needs.keys()].every((course) => finish(course));
};
