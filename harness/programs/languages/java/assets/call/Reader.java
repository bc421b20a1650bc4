package antlion.call;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Makes values of a method's own types from the words of running/wire.ts. */
final class Reader {
    static final class Misfit extends Exception {
        Misfit(String message) {
            super(message);
        }
    }

    private final Iterator<String> words;

    Reader(String line) {
        words = Arrays.asList(line.split(" ")).iterator();
    }

    Object[] arguments(Type[] types) throws Misfit {
        if (!words.next().equals("l" + types.length)) throw new Misfit("it takes " + types.length);
        Object[] arguments = new Object[types.length];
        for (int at = 0; at < types.length; at++) arguments[at] = read(types[at]);
        return arguments;
    }

    private static Class<?> classOf(Type type) {
        if (type instanceof ParameterizedType) return classOf(((ParameterizedType) type).getRawType());
        if (type instanceof WildcardType) return classOf(((WildcardType) type).getUpperBounds()[0]);
        if (type instanceof TypeVariable) return classOf(((TypeVariable<?>) type).getBounds()[0]);
        if (type instanceof GenericArrayType) return Array.newInstance(classOf(within(type, 0)), 0).getClass();
        return (Class<?>) type;
    }

    private static Type within(Type type, int at) {
        if (type instanceof GenericArrayType) return ((GenericArrayType) type).getGenericComponentType();
        if (type instanceof ParameterizedType) return ((ParameterizedType) type).getActualTypeArguments()[at];
        return classOf(type).isArray() ? classOf(type).getComponentType() : Object.class;
    }

    private Object read(Type type) throws Misfit {
        String word = words.next();
        String rest = word.substring(1);
        Class<?> wanted = classOf(type);
        Object value;
        switch (word.charAt(0)) {
            case 'n':
                if (wanted.isPrimitive()) throw new Misfit("null is no " + wanted);
                return null;
            case 't': case 'u':
                return wanted == int.class ? (Object) (word.equals("t") ? 1 : 0) : first(wanted, word.equals("t"));
            case 'i':
                return whole(new BigInteger(rest), wanted);
            case 'f':
                return first(wanted, Double.valueOf(rest), Float.valueOf(rest));
            case 's':
                return text(rest, wanted);
            case 'm': case 'd':
                return map(Integer.parseInt(rest), type);
            default:
                if (wanted.isArray()) return array(Integer.parseInt(rest), type);
                value = word.charAt(0) == 'e'
                        ? first(wanted, new LinkedHashSet<>(), new TreeSet<>(), new ArrayList<>())
                        : first(wanted, new ArrayList<>(), new LinkedList<>(), new ArrayDeque<>(), new Stack<>());
                @SuppressWarnings("unchecked")
                Collection<Object> items = (Collection<Object>) value;
                for (int left = Integer.parseInt(rest); left > 0; left--) items.add(read(within(type, 0)));
                return items;
        }
    }

    /** The first of these forms of one value that a variable of the class can hold. */
    private static Object first(Class<?> wanted, Object... forms) throws Misfit {
        Class<?> boxed = wanted.isPrimitive() ? Array.get(Array.newInstance(wanted, 1), 0).getClass() : wanted;
        for (Object form : forms) if (boxed.isInstance(form)) return form;
        throw new Misfit(wanted.getSimpleName() + " cannot hold the value");
    }

    private static Object whole(BigInteger number, Class<?> wanted) throws Misfit {
        int bits = number.bitLength();
        return first(wanted, bits < 32 ? number.intValue() : null, bits < 64 ? number.longValue() : null, number,
                bits < 16 ? number.shortValue() : null, bits < 8 ? number.byteValue() : null,
                number.doubleValue(), number.floatValue());
    }

    private static Object text(String hex, Class<?> wanted) throws Misfit {
        byte[] bytes = new byte[hex.length() / 2];
        for (int at = 0; at < bytes.length; at++) bytes[at] = (byte) Integer.parseInt(hex, 2 * at, 2 * at + 2, 16);
        String text = new String(bytes, StandardCharsets.UTF_8);
        return first(wanted, text, text.length() == 1 ? text.charAt(0) : null, text.toCharArray(), new StringBuilder(text));
    }

    private Object array(int length, Type type) throws Misfit {
        Object array = Array.newInstance(classOf(within(type, 0)), length);
        for (int at = 0; at < length; at++) Array.set(array, at, read(within(type, 0)));
        return array;
    }

    private Object map(int size, Type type) throws Misfit {
        @SuppressWarnings("unchecked")
        Map<Object, Object> map = (Map<Object, Object>) first(classOf(type), new LinkedHashMap<>(), new TreeMap<>());
        for (int left = size; left > 0; left--) {
            words.next();
            map.put(read(within(type, 0)), read(within(type, 1)));
        }
        return map;
    }
}
