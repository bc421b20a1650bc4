package antlion;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Counts the blocks of a traced program, and writes its trace as running/trace.ts reads it. java/trace/ puts the calls
 * into the program's classes. Nothing is locked: threads may lose a count, but no probe fails.
 */
public final class Trace {
    private static final String PATH = System.getenv("ANTLION_TRACE");
    private static final long STEPS = Long.getLong("antlion.steps");
    private static final int[] COUNTS = new int[Integer.getInteger("antlion.blocks")];
    private static final int HEAD = 16, HIT = 8, MAX_BYTES = 1 << 20;
    /** Made at once, since a run may end with no memory left. */
    private static final ByteBuffer OUT = ByteBuffer
            .allocate((int) Math.min(MAX_BYTES, HEAD + HIT * COUNTS.length + Compared.mostBytes()))
            .order(ByteOrder.LITTLE_ENDIAN);

    private static long stepsLeft;
    private static int identities;
    private static boolean written;

    private static final class Hook extends Thread {
        Hook() {
            // A thread without a name would take the number of the program's first.
            super("trace");
        }

        @Override
        public void run() {
            write();
        }
    }

    static {
        start();
        if (Boolean.getBoolean("antlion.unsalted")) fixSalt();
        if (!WarmHost.isRunning()) Runtime.getRuntime().addShutdownHook(new Hook());
    }

    /** Set.of and Map.of use these two fields only to choose where a walk starts, and which way it goes. */
    private static void fixSalt() {
        try {
            Class<?> type = Class.forName("jdk.internal.misc.Unsafe");
            Object unsafe = type.getMethod("getUnsafe").invoke(null);
            Class<?> home = Class.forName("java.util.ImmutableCollections");
            for (Field field : new Field[] {home.getDeclaredField("SALT32L"), home.getDeclaredField("REVERSE")}) {
                Object offset = type.getMethod("staticFieldOffset", Field.class).invoke(unsafe, field);
                boolean isLong = field.getType() == long.class;
                type.getMethod(isLong ? "putLong" : "putBoolean", Object.class, long.class, field.getType())
                        .invoke(unsafe, home, offset, isLong ? (Object) 0L : (Object) true);
            }
        } catch (ReflectiveOperationException | IllegalArgumentException otherJdk) {
            // The order then stays the JVM's own.
        }
    }

    static final class InHost implements WarmHost.Tracer {
        @Override
        public void start() {
            Trace.start();
        }

        @Override
        public void write() {
            Trace.write();
        }
    }

    static void start() {
        Arrays.fill(COUNTS, 0);
        COUNTS[0] = 1;
        Compared.clear();
        stepsLeft = STEPS;
        identities = 0;
        StandIns.seed(0);
        written = false;
    }

    public static void hit(int site, int steps) {
        COUNTS[site]++;
        if ((stepsLeft -= steps) < 0) stop();
    }

    public static void count(int site) {
        COUNTS[site]++;
    }

    public static void takeBack(int site) {
        COUNTS[site]--;
    }

    /** The hash code of an object that has this one so far; 0 is none. */
    public static int identity(int known) {
        return known != 0 ? known : ++identities * 0x9e3779b9 >>> 1;
    }

    /** In a host, a handler that catches the exit comes here again with its first block. */
    private static void stop() {
        write();
        if (!WarmHost.isRunning()) Runtime.getRuntime().halt(1);
        try {
            WarmHost.exit(1);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Only the first call of a run writes. */
    public static synchronized void write() {
        if (written) return;
        OUT.clear().position(HEAD);
        int hits = 0;
        for (int site = 0; site < COUNTS.length && OUT.remaining() >= HIT; site++) {
            if (COUNTS[site] == 0) continue;
            OUT.putInt(site).putInt(COUNTS[site]);
            hits++;
        }
        OUT.putInt(0, stepsLeft < 0 ? 1 : 0).putInt(4, hits);
        OUT.putInt(8, Compared.writeNumbers(OUT)).putInt(12, Compared.writeTexts(OUT));
        try (FileOutputStream file = new FileOutputStream(PATH, true)) {
            file.write(OUT.array(), 0, OUT.position());
        } catch (IOException failure) {
            // The program has spoilt the file, and its run goes without a trace.
        }
        written = true;
    }
}
