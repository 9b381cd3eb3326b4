class Solution {
    public int carFleet(int target, int[] position, int[] speed) {
        int[][] cars = new int[position.length][];
        for (int i = 0; i < cars.length; i++) cars[i] = new int[] {position[i], speed[i]};
        Arrays.sort(cars, (a, b) -> Integer.compare(b[0], a[0]));
        int fleets = 0;
        double latest = 0;
        for (int[] car : cars) {
            double time = (double) (target - car[0]) / car[1];
            if (time > latest) {
                fleets++;
                latest = time;
            }
        }
        return fleets;
    }
}
