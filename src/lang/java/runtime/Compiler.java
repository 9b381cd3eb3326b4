package etude;

import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles one file for each request, in memory. A request is {"files", "source", "path", "flags"};
 * the reply is {"classes", "slips"} or {"errors"}. A fault of the toolchain ends the process instead.
 */
final class Compiler implements Runnable {
    private static final int ERRORS_SHOWN = 10;
    /** Concatenation without `invokedynamic` saves the harness a slow first use. */
    private static final List<String> FLAGS =
            List.of("-g", "-proc:none", "-nowarn", "-Xlint:none", "-XDstringConcat=inline");

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager library = javac.getStandardFileManager(null, Locale.ROOT, null);

    Compiler() throws IOException {
        library.setLocation(StandardLocation.CLASS_PATH, List.of());
    }

    public static void main(String[] args) throws IOException {
        // The compiler recurses once for each term of a long expression.
        new Thread(null, new Compiler(), "compiler", 64 << 20).start();
    }

    @Override
    public void run() {
        try {
            Channel channel = Channel.open();
            for (String line; (line = channel.receive()) != null; ) {
                channel.send(compile(Json.map(Json.parse(line))));
            }
        } catch (IOException error) {
            throw new IllegalStateException(error);
        }
    }

    String compile(Map<String, Object> request) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (Map.Entry<String, Object> file : Json.map(request.get("files")).entrySet()) {
            sources.add(new Source(file.getKey(), (String) file.getValue()));
        }
        List<String> flags = new ArrayList<>(FLAGS);
        for (Object flag : Json.list(request.get("flags"))) {
            flags.add((String) flag);
        }
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        Output output = new Output(library);
        JavacTask task = (JavacTask) javac.getTask(new StringWriter(), output, diagnostics, flags, null, sources);
        Slips slips = new Slips(task);
        task.addTaskListener(slips);
        try {
            task.parse();
            // After a syntax error, any other is noise.
            if (errors(diagnostics, request).isEmpty()) {
                task.generate();
            }
        } catch (IllegalStateException crash) {
            if (!(crash.getCause() instanceof VirtualMachineError)) {
                throw crash;
            }
            return rejection("The compiler ran out of memory or stack: the code is too large or too deeply nested.");
        }
        String errors = errors(diagnostics, request);
        return errors.isEmpty()
                ? "{\"classes\":" + output.classes + ",\"slips\":" + slips.found + "}"
                : rejection(errors);
    }

    private static String rejection(String message) {
        return "{\"errors\":" + Json.quote(message) + "}";
    }

    /** As javac writes them, but with the learner's path and the lines as they wrote them. */
    private static String errors(DiagnosticCollector<JavaFileObject> diagnostics, Map<String, Object> request) {
        StringBuilder report = new StringBuilder();
        int count = 0;
        for (Diagnostic<? extends JavaFileObject> error : diagnostics.getDiagnostics()) {
            if (error.getKind() != Diagnostic.Kind.ERROR || ++count > ERRORS_SHOWN) {
                continue;
            }
            String message = error.getMessage(Locale.ROOT);
            if (error.getSource() == null) {
                throw new IllegalStateException(message);
            }
            String[] lines = ((String) request.get("source")).stripTrailing().split("\n", -1);
            int number = (int) Math.max(1, Math.min(error.getLineNumber(), lines.length));
            String[] parts = message.replaceAll("\\b(etude\\.provided|java(\\.[a-z]+)+)\\.(?=[A-Z])", "").split("\n", 2);
            report.append(request.get("path") + ":" + number + ": error: " + parts[0] + "\n");
            report.append(excerpt(lines[number - 1], error));
            report.append(parts.length > 1 ? parts[1] + "\n" : "");
        }
        return report + (count > ERRORS_SHOWN ? "There are more errors.\n" : "");
    }

    /** The line, with a caret unless etude has added to the line and so moved the column. */
    private static String excerpt(String line, Diagnostic<? extends JavaFileObject> error) {
        if (line.length() > Trace.LONGEST_EXCERPT) {
            return "";
        }
        String compiled = ((Source) error.getSource()).text;
        int position = (int) error.getPosition();
        int start = compiled.lastIndexOf('\n', position - 1) + 1;
        if (position < 0 || position - start > line.length() || !compiled.startsWith(line, start)) {
            return line + "\n";
        }
        return line + "\n" + line.substring(0, position - start).replaceAll("[^\t]", " ") + "^\n";
    }

    private static final class Source extends SimpleJavaFileObject {
        final String text;

        Source(String name, String text) {
            super(URI.create("memory:/" + name), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** Any class may be public, whatever the file is called. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return kind == Kind.SOURCE && !simpleName.endsWith("-info");
        }
    }

    /** Collects the classes as a JSON object of names and Base64. */
    private static final class Output extends ForwardingJavaFileManager<JavaFileManager> {
        final StringJoiner classes = new StringJoiner(",", "{", "}");

        Output(JavaFileManager library) {
            super(library);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject from) {
            return new SimpleJavaFileObject(URI.create("memory:/output.class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.add(Json.quote(name) + ":\"" + Base64.getEncoder().encodeToString(toByteArray()) + "\"");
                        }
                    };
                }
            };
        }
    }
}
