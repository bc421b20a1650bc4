package antlion;

import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Has a game's driver call one class of a submission. Standard input holds a mark, the driver's name and the class's
 * name, a line each, and then the case. The answer goes out between two marks, which the submission is never shown.
 * The argument "alone" says that this JVM serves no other case.
 */
public final class Launcher {
    public static void main(String[] arguments) throws Throwable {
        String[] order = new String(System.in.readAllBytes(), StandardCharsets.UTF_8).split("\n", 4);
        PrintStream answers = System.out;
        PrintStream messages = System.err;
        Chatter.divertTo(messages);
        StandIns.seed(order[3].hashCode());
        Throwable failure = null;
        try {
            Object answer = Class.forName(order[1])
                    .getMethod("answer", String.class, Class.class)
                    .invoke(null, order[3], Class.forName(order[2], false, Launcher.class.getClassLoader()));
            answers.writeBytes((order[0] + answer + order[0]).getBytes(StandardCharsets.UTF_8));
            answers.flush();
        } catch (InvocationTargetException thrown) {
            failure = withoutOwnFrames(thrown.getCause());
        }
        System.setErr(messages);
        if (arguments.length > 0) {
            if (failure != null) {
                // The JVM's own words, by which a crash is told from System.exit(1).
                System.err.print("Exception in thread \"main\" ");
                failure.printStackTrace();
            }
            // Threads that the submission left running would keep the JVM alive.
            Runtime.getRuntime().halt(failure == null ? 0 : 1);
        }
        if (failure != null) throw failure;
    }

    /** What lies below the submission's first frame tells its author nothing. */
    private static Throwable withoutOwnFrames(Throwable thrown) {
        StackTraceElement[] frames = thrown.getStackTrace();
        int end = frames.length;
        while (end > 0 && frames[end - 1].getClassName().matches("(antlion|java|jdk)\\..*")) end--;
        thrown.setStackTrace(Arrays.copyOf(frames, end));
        return thrown;
    }
}
