package antlion;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;

/** Keeps the operands of a traced program's comparisons. It never calls a method that the program could have written. */
public final class Compared {
    private static final int LESS = 1, EQUAL = 2, GREATER = 4;
    private static final int PAIRS = 4, MAX_MEMBERS = 16, MAX_LOOK_UPS = 32;
    private static final int TEXT_BYTES = 64, LONGEST_TEXT = 256;
    private static final int NUMBERS_SIZE = 24, TEXTS_SIZE = 10 + 2 * TEXT_BYTES;
    /** The JDK's collections that hold their members themselves. A view may lead to a collection of the program's. */
    private static final String[] PLAIN = {
        "java.util.Hash", "java.util.Linked", "java.util.Tree", "java.util.ArrayList", "java.util.ArrayDeque",
        "java.util.Arrays$", "java.util.ImmutableCollections$", "java.util.Vector", "java.util.Stack",
    };

    private static final int SITES = Integer.getInteger("antlion.comparisons");
    private static final byte[] ORDERS = new byte[SITES], LOOK_UPS = new byte[SITES];
    private static final double[] LEFT = new double[SITES], RIGHT = new double[SITES], GAP = new double[SITES];
    /** For each site, its latest pair. */
    private static final Texts[] TEXTS = new Texts[SITES];

    private record Texts(String left, String right, boolean match, Texts earlier, int count) {}

    static long mostBytes() {
        return (long) SITES * (NUMBERS_SIZE + PAIRS * TEXTS_SIZE);
    }

    static void clear() {
        Arrays.fill(ORDERS, (byte) 0);
        Arrays.fill(LOOK_UPS, (byte) 0);
        Arrays.fill(TEXTS, null);
    }

    private static void numbers(double left, double right, int order, int site) {
        double gap = order == EQUAL ? Double.MAX_VALUE : Math.abs(left - right);
        int met = ORDERS[site];
        if (met == 0 || gap < GAP[site]) {
            GAP[site] = gap;
            LEFT[site] = left;
            RIGHT[site] = right;
        }
        ORDERS[site] = (byte) (met | order);
    }

    public static void ints(int left, int right, int site) {
        numbers(left, right, left < right ? LESS : left > right ? GREATER : EQUAL, site);
    }

    public static void longs(long left, long right, int site) {
        numbers(left, right, left < right ? LESS : left > right ? GREATER : EQUAL, site);
    }

    public static void floats(float left, float right, int site) {
        doubles(left, right, site);
    }

    public static void doubles(double left, double right, int site) {
        if (Double.isFinite(left - right)) numbers(left, right, left < right ? LESS : left > right ? GREATER : EQUAL, site);
    }

    /** NaN for anything but a character or one of the JDK's numbers. */
    private static double valueOf(Object value) {
        if (value instanceof Character letter) return letter;
        return value instanceof Number number && value.getClass().getClassLoader() == null ? number.doubleValue() : Double.NaN;
    }

    private static boolean isNew(Object left, Object right, int site) {
        Texts known = TEXTS[site];
        if (known != null && known.count == PAIRS) return false;
        if (!(left instanceof String one && right instanceof String other)) return false;
        if (one.length() > LONGEST_TEXT || other.length() > LONGEST_TEXT) return false;
        for (; known != null; known = known.earlier) {
            if (known.left.equals(one) && known.right.equals(other)) return false;
        }
        return true;
    }

    private static void texts(Object left, Object right, boolean match, int site) {
        Texts known = TEXTS[site];
        TEXTS[site] = new Texts((String) left, (String) right, match, known, known == null ? 1 : Math.min(PAIRS, known.count + 1));
    }

    public static void objects(Object left, Object right, int site) {
        if (left instanceof String) {
            if (isNew(left, right, site)) texts(left, right, left.equals(right), site);
        } else if (left instanceof Long one && right instanceof Long other) longs(one, other, site);
        else if (left instanceof Number || left instanceof Character) doubles(valueOf(left), valueOf(right), site);
    }

    public static void ignoringCase(Object left, Object right, int site) {
        if (isNew(left, right, site)) texts(left, right, ((String) left).equalsIgnoreCase((String) right), site);
    }

    public static void start(Object left, Object right, int site) {
        if (isNew(left, right, site)) texts(left, right, ((String) left).startsWith((String) right), site);
    }

    public static void end(Object left, Object right, int site) {
        if (isNew(left, right, site)) texts(left, right, ((String) left).endsWith((String) right), site);
    }

    public static void part(Object left, Object right, int site) {
        if (isNew(left, right, site)) texts(left, right, ((String) left).contains((String) right), site);
    }

    /** Each letter has a site, from this one on. */
    public static void letters(Object text, int wanted, int site) {
        if (!(text instanceof String letters) || letters.length() > MAX_MEMBERS) return;
        for (int at = 0; at < letters.length(); at++) ints(wanted, letters.charAt(at), site + at);
    }

    private static boolean isPlain(Object holder) {
        String name = holder.getClass().getName();
        // Walking a part of a tree calls its comparator, and a reversed view may wrap anything.
        if (name.startsWith("java.util.TreeMap$") || name.contains("Reverse")) return false;
        if (holder instanceof java.util.SortedSet<?> sorted && sorted.comparator() != null) return false;
        for (String start : PLAIN) if (name.startsWith(start)) return true;
        return false;
    }

    /** Each member has a site, from this one on. They are sorted, since the order of Set.of differs from JVM to JVM. */
    public static void members(Object holder, Object wanted, int site) {
        if (LOOK_UPS[site] >= MAX_LOOK_UPS || holder == null) return;
        LOOK_UPS[site]++;
        if (!(wanted instanceof String || !Double.isNaN(valueOf(wanted))) || !isPlain(holder)) return;
        try {
            Collection<?> all = holder instanceof Map<?, ?> map ? map.keySet() : (Collection<?>) holder;
            if (all.size() > MAX_MEMBERS) return;
            Object[] members = all.toArray();
            int count = 0;
            for (Object member : members) {
                if (member != null && member.getClass() == wanted.getClass()) members[count++] = member;
            }
            Arrays.sort(members, 0, count);
            for (int at = 0; at < Math.min(count, MAX_MEMBERS); at++) objects(wanted, members[at], site + at);
        } catch (RuntimeException changed) {
            // A stale view, or another thread at work. The program's own call says so if it must.
        }
    }

    static int writeNumbers(ByteBuffer out) {
        int count = 0;
        for (int site = 0; site < SITES && out.remaining() >= NUMBERS_SIZE; site++) {
            if (ORDERS[site] == 0) continue;
            out.putInt(site).putInt(ORDERS[site]).putDouble(LEFT[site]).putDouble(RIGHT[site]);
            count++;
        }
        return count;
    }

    /** How many of the bytes are kept, so that no character is cut in two. */
    private static int kept(byte[] text) {
        int length = Math.min(text.length, TEXT_BYTES);
        while (length < text.length && (text[length] & 0xc0) == 0x80) length--;
        return length;
    }

    private static int write(ByteBuffer out, int site, Texts pair) {
        int count = pair.earlier == null ? 0 : write(out, site, pair.earlier);
        if (out.remaining() < TEXTS_SIZE) return count;
        byte[] left = pair.left.getBytes(StandardCharsets.UTF_8), right = pair.right.getBytes(StandardCharsets.UTF_8);
        out.putInt(site).putInt(pair.match ? EQUAL : LESS).put((byte) kept(left)).put((byte) kept(right));
        out.put(left, 0, kept(left)).put(right, 0, kept(right));
        return count + 1;
    }

    static int writeTexts(ByteBuffer out) {
        int count = 0;
        for (int site = 0; site < SITES; site++) if (TEXTS[site] != null) count += write(out, site, TEXTS[site]);
        return count;
    }
}
