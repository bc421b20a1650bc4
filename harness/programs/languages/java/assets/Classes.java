package antlion;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives each case clean static state: by loading the program's classes anew, or, where jvm/reuse.ts has shown it
 * to be the same, by zeroing their static fields and running their initialisers again.
 */
final class Classes {
    private static final String INITIALISER = "antlion$initialise";

    private final Map<String, byte[]> bytes = new HashMap<>();
    private final List<String> stateful = new ArrayList<>();
    private final List<Zero> zeros = new ArrayList<>();
    private final List<Method> initialisers = new ArrayList<>();
    private final String mainClass;
    private final boolean reuse;
    private final Field reader = readerOfIo();
    private Method main;
    /** Where main is an instance method. */
    private Constructor<?> maker;

    private record Zero(Field field, Object holder, Object value) {}

    private final class Loader extends ClassLoader {
        Loader() {
            super(WarmHost.class.getClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] own = bytes.get(name);
            if (own == null) return super.loadClass(name, resolve);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, own, 0, own.length);
        }
    }

    /** The bundle holds, for each class: its name, whether to reset it, and its bytes. Resets go in that order. */
    Classes(String bundle, String mainClass, boolean reuse) throws IOException {
        this.mainClass = mainClass;
        this.reuse = reuse;
        try (DataInputStream data = new DataInputStream(new BufferedInputStream(new FileInputStream(bundle)))) {
            while (data.available() > 0) {
                String name = data.readUTF();
                if (data.readBoolean()) stateful.add(name);
                bytes.put(name, data.readNBytes(data.readInt()));
            }
        }
    }

    private void addZero(Field field, Object holder) {
        field.setAccessible(true);
        zeros.add(new Zero(field, holder, Array.get(Array.newInstance(field.getType(), 1), 0)));
    }

    /** As the launcher of Java 25 looks for it. */
    private static Method mainIn(Class<?> home, Class<?>... parameters) {
        for (Class<?> type = home; type != null; type = type.getSuperclass()) {
            try {
                Method found = type.getDeclaredMethod("main", parameters);
                if (found.getReturnType() == void.class && !Modifier.isPrivate(found.getModifiers())) return found;
            } catch (NoSuchMethodException absent) {
                // It may be inherited.
            }
        }
        return null;
    }

    /** java.lang.IO keeps a reader on the standard input that it first saw. */
    private static Field readerOfIo() {
        try {
            for (Field field : Class.forName("java.lang.IO").getDeclaredFields()) {
                if (field.getType() != BufferedReader.class) continue;
                field.setAccessible(true);
                return field;
            }
        } catch (ClassNotFoundException older) {
            // It came with Java 25.
        }
        return null;
    }

    private void load() throws ReflectiveOperationException {
        Loader loader = new Loader();
        Class<?> home = loader.loadClass(mainClass);
        main = mainIn(home, String[].class);
        if (main == null) main = mainIn(home);
        if (main == null) throw new NoSuchMethodException("main");
        main.setAccessible(true);
        if (!Modifier.isStatic(main.getModifiers())) {
            maker = home.getDeclaredConstructor();
            if (Modifier.isPrivate(maker.getModifiers())) throw new NoSuchMethodException("constructor");
            maker.setAccessible(true);
        }
        for (String name : stateful) {
            Class<?> type = loader.loadClass(name);
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) || Modifier.isFinal(field.getModifiers())) continue;
                addZero(field, null);
            }
            if (type.isEnum()) {
                // The JDK keeps the old constants here, for valueOf and EnumMap.
                addZero(Class.class.getDeclaredField("enumConstants"), type);
                addZero(Class.class.getDeclaredField("enumConstantDirectory"), type);
            }
            for (Method method : type.getDeclaredMethods()) {
                if (!method.getName().equals(INITIALISER)) continue;
                method.setAccessible(true);
                initialisers.add(method);
            }
        }
    }

    void runMain(String[] arguments) throws ReflectiveOperationException {
        if (main == null || !reuse) load();
        if (reader != null) reader.set(null, null);
        for (Zero zero : zeros) zero.field.set(zero.holder, zero.value);
        for (Method initialiser : initialisers) initialiser.invoke(null);
        main.invoke(maker == null ? null : maker.newInstance(), main.getParameterCount() == 0 ? null : new Object[] {arguments});
    }
}
