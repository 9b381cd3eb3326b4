package etude;

/** A fault that the harness finds, as against one that the code throws. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The first word of the reply. */
    final String word;

    private Refusal(String word, String message) {
        super(message, null, false, false);
        this.word = word;
    }

    /** The answer cannot be written down. */
    static Refusal invalid(String message) {
        return new Refusal("invalid", message);
    }

    /** The code cannot be called. */
    static Refusal rejected(String message) {
        return new Refusal("rejected", message);
    }
}
