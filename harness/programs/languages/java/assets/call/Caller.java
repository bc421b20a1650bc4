package antlion.call;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The driver for a function. See running/calls.ts for what it reads and writes. */
public final class Caller {
    public static String answer(String order, Class<?> owner) throws Throwable {
        String[] lines = order.split("\n");
        String[] header = lines[0].split(" ");
        List<Method> methods = new ArrayList<>(Arrays.asList(owner.getDeclaredMethods()));
        methods.removeIf(method -> !method.getName().equals(header[1]) || method.isBridge());
        // The JVM lists overloads in no fixed order.
        if (methods.size() > 1) methods.sort(Comparator.comparing(Method::toString));
        String misfit = "";
        for (Method method : methods) {
            Object[] arguments;
            try {
                arguments = new Reader(lines[1]).arguments(method.getGenericParameterTypes());
            } catch (Reader.Misfit refused) {
                misfit = ": " + refused.getMessage();
                continue;
            }
            return call(header, method, arguments);
        }
        throw new IllegalArgumentException(header[1] + " cannot take these arguments" + misfit);
    }

    private static String call(String[] header, Method method, Object[] arguments) throws Throwable {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        StringBuilder reply = new StringBuilder("l3 ");
        method.setAccessible(true);
        Object instance = Modifier.isStatic(method.getModifiers()) ? null : instanceOf(method.getDeclaringClass());
        if (header[2].equals("1")) System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try {
            Object result = method.invoke(instance, arguments);
            Writer.write(result, reply.append("t"));
        } catch (InvocationTargetException thrown) {
            Writer.write(nameAmong(Arrays.asList(header[3].split(",")), thrown.getCause()), reply.append("u"));
        }
        Writer.write(arguments, reply);
        return header[0] + printed.toString(StandardCharsets.UTF_8) + header[0] + reply + header[0];
    }

    private static Object instanceOf(Class<?> owner) throws Throwable {
        try {
            Constructor<?> constructor = owner.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        } catch (NoSuchMethodException | InstantiationException lacking) {
            throw new IllegalArgumentException(
                    "The method is not static, and " + owner.getSimpleName() + " cannot be made without arguments.");
        }
    }

    private static String nameAmong(List<String> expected, Throwable thrown) throws Throwable {
        for (Type at = thrown.getClass(); at instanceof Class; at = ((Class<?>) at).getSuperclass()) {
            if (expected.contains(((Class<?>) at).getSimpleName())) return ((Class<?>) at).getSimpleName();
        }
        throw thrown;
    }
}
