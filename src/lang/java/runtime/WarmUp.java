package etude;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * Compiles and runs a sample, which proves the toolchain and loads the classes that are worth
 * archiving. Its file holds a request for the compiler and a task for the harness in one.
 */
final class WarmUp {
    public static void main(String[] args) throws IOException {
        Map<String, Object> task = Json.map(Json.parse(Files.readString(Path.of(args[0]))));
        Compiler compiler = new Compiler();
        task.putAll(Json.map(Json.parse(compiler.compile(task))));
        if (task.containsKey("errors")) {
            throw new IllegalStateException((String) task.get("errors"));
        }
        ByteArrayOutputStream replies = new ByteArrayOutputStream();
        byte[] cases = "[[\"b\",\"a\"],[1,2]]\n[[],[]]\n".getBytes(UTF_8);
        new Harness(task, "quiet", new Channel(new ByteArrayInputStream(cases), replies)).run();
        if (!replies.toString(UTF_8).contains("\nanswer [1,2]\nfault ")) {
            throw new IllegalStateException(replies.toString(UTF_8));
        }
        new LimitedOutput(0).println();
        task.put("files", Map.of(Trace.SOLUTION, "class Solution { int wrong() { return missing; } }"));
        compiler.compile(task);
    }
}
