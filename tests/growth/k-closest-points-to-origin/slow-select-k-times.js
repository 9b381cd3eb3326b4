// O(n·k): scans for the closest remaining point k times.
function kClosest(points, k) {
    const distance = (point) => point[0] * point[0] + point[1] * point[1];
    const closest = [];
    while (closest.length < k) {
        let best = 0;
        for (let i = 1; i < points.length; i++) {
            if (distance(points[i]) < distance(points[best])) {
                best = i;
            }
        }
        closest.push(points[best]);
        points.splice(best, 1);
    }
    return closest;
}
