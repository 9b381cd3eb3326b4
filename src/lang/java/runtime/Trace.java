package etude;

import java.util.ArrayList;
import java.util.List;

/** Describes errors and stacks in terms of the learner's file. */
final class Trace {
    /** The learner's file, among the compiler's inputs and in stack traces. */
    static final String SOLUTION = "Solution.java";
    static final int LONGEST_EXCERPT = 300;

    private static final int FRAMES_SHOWN = 6;
    private static final int LONGEST_MESSAGE = 1000;

    private final String path;
    private final String source;

    Trace(String path, String source) {
        this.path = path;
        this.source = source;
    }

    Fault faultOf(Throwable error) {
        String what = error.toString().replace("etude.provided.", "");
        what = what.substring(0, Math.min(what.length(), LONGEST_MESSAGE));
        String frames = format(error.getStackTrace());
        if (error instanceof StackOverflowError) {
            return new Fault("stack-overflow", what, frames);
        }
        return new Fault(error instanceof OutOfMemoryError ? "out-of-memory" : "exception", what + frames);
    }

    /** The learner's innermost frames, each after a line end, with a run of equal ones shown once. */
    String format(StackTraceElement[] frames) {
        String[] lines = source.split("\n");
        List<String> shown = new ArrayList<>();
        for (StackTraceElement frame : frames) {
            int number = frame.getLineNumber();
            if (!SOLUTION.equals(frame.getFileName()) || number < 1 || number > lines.length) {
                continue;
            }
            String code = lines[number - 1].strip();
            String step = "\n  at " + frame.getClassName() + "." + frame.getMethodName() + "(" + path + ":" + number + ")"
                    + (code.length() > LONGEST_EXCERPT ? "" : "\n    " + code);
            if (shown.isEmpty() || !step.equals(shown.get(shown.size() - 1))) {
                shown.add(step);
            }
            if (shown.size() == FRAMES_SHOWN) {
                break;
            }
        }
        return String.join("", shown);
    }
}
