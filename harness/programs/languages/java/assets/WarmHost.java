package antlion;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;

/**
 * Runs a program's main method once for each case. See sandbox/assets/host.cjs for what it says and hears.
 * The standard streams, the properties, the locale and the time zone are restored after each case.
 * Arguments: BUNDLE MAIN_CLASS reuse|reload STDIN STDOUT STDERR
 */
public final class WarmHost {
    /** The program's classes are patched to use these in place of FileDescriptor's. */
    public static FileDescriptor in, out, err;

    /** A collection closes the files that the program left open, and unloads old classes. */
    private static final int CASES_PER_COLLECTION = 700;
    /** The longest that a reply in a series waits for the next ones. */
    private static final long PATIENCE_NS = 20_000_000;
    private static final InputStream ORDERS = new BufferedInputStream(new FileInputStream(FileDescriptor.in));
    private static final OutputStream REPLIES = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16);
    private static String secret;
    private static Classes classes;
    private static boolean reuses;
    private static String[] streams;
    private static Properties properties;
    private static Locale locale;
    private static int cases;
    private static boolean exited;
    /** The one under way, if any. */
    private static Series series;
    private static String replyAtExit;

    /** Only a traced build has one, so that no other waits for its code to compile. */
    private static Tracer tracer;

    interface Tracer {
        void start();

        void write();
    }

    private static final class Exit extends Error {
        Exit() {
            super(null, null, false, false);
        }
    }

    /**
     * Stands in for System.exit. It waits until the output has been taken, so that whatever a finally block
     * or a handler writes as the stack unwinds is lost, as after a real exit.
     */
    public static void exit(int code) throws IOException {
        if (!exited) {
            exited = true;
            replyAtExit = null;
            if (tracer != null) tracer.write();
            if (series != null) replyAtExit = replyTo(code & 0xff);
            else {
                say("paused " + (code & 0xff));
                if (ORDERS.read() < 0) Runtime.getRuntime().halt(0);
            }
        }
        throw new Exit();
    }

    static boolean isRunning() {
        return secret != null;
    }

    private static void add(String text) throws IOException {
        REPLIES.write((secret + text + "\n").getBytes(StandardCharsets.UTF_8));
    }

    private static void say(String text) throws IOException {
        add(text);
        REPLIES.flush();
    }

    /** Buffered as the JVM's own are: a single byte waits for a newline, and anything longer goes out at once. */
    private static PrintStream printer(OutputStream file) {
        return new PrintStream(new BufferedOutputStream(file, 8192), true, StandardCharsets.UTF_8);
    }

    private static String[] argumentsBeside(String stdin) throws IOException {
        File listed = new File(new File(stdin).getParentFile(), "args");
        if (!listed.exists()) return new String[0];
        try (FileInputStream file = new FileInputStream(listed)) {
            String[] words = new String(file.readAllBytes(), StandardCharsets.UTF_8).split("\0", -1);
            return Arrays.copyOf(words, words.length - 1);
        }
    }

    private static int runMain() throws IOException, ReflectiveOperationException {
        try (FileInputStream stdin = new FileInputStream(streams[0]);
                FileOutputStream stdout = new FileOutputStream(streams[1], true);
                FileOutputStream stderr = new FileOutputStream(streams[2], true)) {
            in = stdin.getFD();
            out = stdout.getFD();
            err = stderr.getFD();
            System.setIn(new BufferedInputStream(stdin));
            System.setOut(printer(stdout));
            System.setErr(printer(stderr));
            try {
                classes.runMain(series == null ? argumentsBeside(streams[0]) : new String[0]);
                return 0;
            } catch (InvocationTargetException | LinkageError | Exit thrown) {
                if (exited) return 0;
                System.err.print("Exception in thread \"main\" ");
                (thrown instanceof InvocationTargetException ? thrown.getCause() : thrown).printStackTrace();
                return 1;
            }
        }
    }

    /** True where the system does not tell. */
    private static boolean holdsManyFiles() {
        String[] open = new File("/proc/self/fd").list();
        return open == null || open.length > 100;
    }

    /** Leaves the JVM as the next case must find it. */
    private static int runCase() throws IOException, ReflectiveOperationException {
        if (++cases % CASES_PER_COLLECTION == 0 && (!reuses || holdsManyFiles())) System.gc();
        exited = false;
        if (tracer != null) tracer.start();
        int code = runMain();
        if (tracer != null) tracer.write();
        if (!properties.equals(System.getProperties())) System.setProperties((Properties) properties.clone());
        Locale.setDefault(locale);
        TimeZone.setDefault(null);
        Thread.interrupted();
        return code;
    }

    private static String replyTo(int code) {
        String taken = series.take();
        return taken == null ? null : "ran exit " + code + " 0" + taken;
    }

    private static void runSeries() throws IOException, ReflectiveOperationException {
        try (Series each = new Series(new DataInputStream(ORDERS), streams[0])) {
            series = each;
            for (long sentAt = System.nanoTime(); each.serveNext(); ) {
                int code = runCase();
                String atEnd = replyTo(code);
                if (atEnd == null || (exited && replyAtExit == null)) break;
                add(exited ? replyAtExit : atEnd);
                if (System.nanoTime() - sentAt < PATIENCE_NS) continue;
                REPLIES.flush();
                sentAt = System.nanoTime();
            }
        }
        series = null;
        say("ready");
    }

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        StringBuilder line = new StringBuilder();
        for (int next = ORDERS.read(); next >= 0 && next != '\n'; next = ORDERS.read()) line.append((char) next);
        secret = line.toString();
        reuses = arguments[2].equals("reuse");
        classes = new Classes(arguments[0], arguments[1], reuses);
        if (System.getenv("ANTLION_TRACE") != null) tracer = (Tracer) Class.forName("antlion.Trace$InHost").getDeclaredConstructor().newInstance();
        streams = Arrays.copyOfRange(arguments, 3, 6);
        properties = (Properties) System.getProperties().clone();
        locale = Locale.getDefault();
        say("ready files");
        for (int order = ORDERS.read(); order >= 0; order = ORDERS.read()) {
            if (order == 'b') {
                runSeries();
                continue;
            }
            int code = runCase();
            say(exited ? "ready" : "exit " + code);
        }
    }
}
