class GuessGame {
    /** The harness sets it for each case. */
    private static int secret;

    public int guess(int num) { return Integer.compare(secret, num); }
}
