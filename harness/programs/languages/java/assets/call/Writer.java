package antlion.call;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.stream.BaseStream;

/** Writes a value as the words of running/wire.ts, each after a space. */
final class Writer {
    private static final int MAX_DEPTH = 80;

    static void write(Object value, StringBuilder words) throws IllegalAccessException {
        write(value, words, Collections.newSetFromMap(new IdentityHashMap<>()));
    }

    private static void write(Object value, StringBuilder words, Set<Object> around) throws IllegalAccessException {
        if (value instanceof Optional) value = ((Optional<?>) value).orElse(null);
        words.append(' ');
        if (value == null) words.append('n');
        else if (value instanceof Boolean) words.append((Boolean) value ? 't' : 'u');
        else if (value instanceof Double || value instanceof Float || value instanceof BigDecimal) words.append('f').append(value);
        else if (value instanceof Number) words.append('i').append(value);
        else if (value instanceof CharSequence || value instanceof Character || value instanceof Enum) hex('s', value, words);
        else {
            List<Object> items = new ArrayList<>();
            char kind = around.size() < MAX_DEPTH && !around.contains(value) ? collect(value, items) : 'o';
            if (kind == 'o') hex(kind, value.getClass().getSimpleName(), words);
            else words.append(kind).append(items.size());
            around.add(value);
            for (Object item : items) write(item, words, around);
            if (kind != 'o') around.remove(value);
        }
    }

    private static void hex(char kind, Object text, StringBuilder words) {
        words.append(kind);
        for (byte each : text.toString().getBytes(StandardCharsets.UTF_8)) {
            words.append(Character.forDigit(each >> 4 & 15, 16)).append(Character.forDigit(each & 15, 16));
        }
    }

    /** Gives its kind. An object of the program's own is a tuple of its fields. */
    private static char collect(Object value, List<Object> items) throws IllegalAccessException {
        if (value.getClass().isArray()) {
            for (int at = 0; at < Array.getLength(value); at++) items.add(Array.get(value, at));
            return 'l';
        }
        if (value instanceof Map.Entry) {
            Collections.addAll(items, ((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue());
            return 'p';
        }
        if (value instanceof Map || value instanceof Iterable) {
            for (Object item : value instanceof Map ? ((Map<?, ?>) value).entrySet() : (Iterable<?>) value) items.add(item);
            return value instanceof Map ? 'm' : value instanceof Set ? 'e' : 'l';
        }
        if (value instanceof BaseStream || value instanceof Iterator) {
            Iterator<?> rest = value instanceof Iterator ? (Iterator<?>) value : ((BaseStream<?, ?>) value).iterator();
            while (rest.hasNext()) items.add(rest.next());
            return 'g';
        }
        if (value.getClass().getModule().isNamed()) return 'o';
        for (Field field : value.getClass().getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
            field.setAccessible(true);
            items.add(field.get(value));
        }
        return 'p';
    }
}
