class VersionControl {
    /** The harness sets it for each case. */
    private static int secret;

    public boolean isBadVersion(int version) { return version >= secret; }
}
