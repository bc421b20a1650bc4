package antlion.heroes;

import com.battle.heroes.army.programs.PrintBattleLog;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;

/** Makes a submission's objects the way the game does. */
final class Instances {
    static <Type> Type create(Class<?> part, Class<Type> promised) throws Throwable {
        return create(part, promised, null);
    }

    /** The log goes into every field of its type, however private, and into a constructor that asks for it. */
    static <Type> Type create(Class<?> part, Class<Type> promised, PrintBattleLog log) throws Throwable {
        if (!promised.isAssignableFrom(part)) {
            throw new InstantiationException(part.getName() + " does not implement " + promised.getName());
        }
        Constructor<?> chosen = null;
        for (Constructor<?> constructor : part.getDeclaredConstructors()) {
            Class<?>[] wanted = constructor.getParameterTypes();
            boolean takesLog = log != null && wanted.length == 1 && wanted[0] == PrintBattleLog.class;
            if (wanted.length == 0 || (takesLog && chosen == null)) chosen = constructor;
        }
        if (chosen == null) throw new InstantiationException(part.getName() + " has no constructor without arguments");
        chosen.setAccessible(true);
        Object made;
        try {
            made = chosen.getParameterCount() == 0 ? chosen.newInstance() : chosen.newInstance(log);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
        for (Class<?> type = part; log != null && type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getType() != PrintBattleLog.class) continue;
                field.setAccessible(true);
                field.set(made, log);
            }
        }
        return promised.cast(made);
    }
}
