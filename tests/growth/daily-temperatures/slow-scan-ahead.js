// O(n²): scans ahead from each day.
function dailyTemperatures(temperatures) {
    const waits = new Array(temperatures.length).fill(0);
    for (let day = 0; day < temperatures.length; day++) {
        for (let later = day + 1; later < temperatures.length; later++) {
            if (temperatures[later] > temperatures[day]) {
                waits[day] = later - day;
                break;
            }
        }
    }
    return waits;
}
