package antlion;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;

/** A submission's classes are patched to call these in place of the JDK's. See java/parts/stand-ins.ts and jvm/chance.ts. */
public final class StandIns {
    private static final Random CHANCE = new Random(0);

    public static void seed(long seed) {
        CHANCE.setSeed(seed);
    }

    public static Random newRandom() {
        return new Random(CHANCE.nextLong());
    }

    public static double random() {
        return CHANCE.nextDouble();
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, CHANCE);
    }

    public static void shuffle(List<?> list, Random random) {
        Collections.shuffle(list, random);
    }

    public static void shuffle(List<?> list, RandomGenerator random) {
        Collections.shuffle(list, new Random(random.nextLong()));
    }

    public static void sleep(long milliseconds) throws InterruptedException {
        if (milliseconds < 0) throw new IllegalArgumentException("timeout value is negative");
        if (Thread.interrupted()) throw new InterruptedException("sleep interrupted");
    }

    public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {
        sleep(milliseconds);
    }

    public static void sleep(Duration duration) throws InterruptedException {
        sleep(0);
    }
}
