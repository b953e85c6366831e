import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StreamTokenizer;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Set;

/** Calls a solution's method on each case. Arguments: multi or single, the class, the method. */
public class DiffgameDriver {
    private static final StreamTokenizer INPUT =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    public static void main(String[] settings) throws Throwable {
        PrintStream out = System.out;
        System.setOut(new PrintStream(new OutputStream() {
            @Override
            public void write(int ignored) {}
        }));
        Class<?> owner = Class.forName(settings[1]);
        System.setOut(out);
        Method method = find(owner, settings[2]);
        method.setAccessible(true);
        for (int cases = settings[0].equals("multi") ? read() : 1; cases > 0; cases--) {
            int[] values = new int[read()];
            for (int at = 0; at < values.length; at++) values[at] = read();
            Object[] arguments = new Object[method.getParameterCount()];
            for (int at = 0; at < arguments.length; at++) {
                arguments[at] = argument(method.getParameterTypes()[at], method.getGenericParameterTypes()[at], values);
            }
            try {
                Object result = method.invoke(Modifier.isStatic(method.getModifiers()) ? null : make(owner), arguments);
                out.println(method.getReturnType() == void.class ? "" : result);
            } catch (InvocationTargetException failure) {
                throw failure.getCause();
            }
        }
        out.flush();
    }

    private static int read() throws java.io.IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }

    private static boolean holdsValues(Class<?> type) {
        return type.isArray() || Collection.class.isAssignableFrom(type);
    }

    /** Among overloads, the way in is the public one, or else the one with the fewest parameters. */
    private static Method find(Class<?> owner, String name) {
        return Arrays.stream(owner.getDeclaredMethods())
                .filter(method -> method.getName().equals(name) && method.getParameterCount() <= 2)
                .filter(method -> Arrays.stream(method.getParameterTypes()).anyMatch(DiffgameDriver::holdsValues))
                .min(Comparator.comparing((Method method) -> !Modifier.isPublic(method.getModifiers()))
                        .thenComparing(Method::getParameterCount))
                .orElseThrow(() -> new IllegalArgumentException(name + " must take an array or a list of integers"));
    }

    private static Object make(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    @SuppressWarnings("unchecked")
    private static Object argument(Class<?> type, Type generic, int[] values) throws ReflectiveOperationException {
        boolean isLong = generic.getTypeName().toLowerCase().contains("long");
        if (!holdsValues(type)) return boxed(values.length, isLong);
        if (type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), values.length);
            for (int at = 0; at < values.length; at++) Array.set(array, at, boxed(values[at], isLong));
            return array;
        }
        Collection<Object> collection = type == Set.class ? new LinkedHashSet<>()
                : type.isInterface() ? new ArrayList<>() : (Collection<Object>) make(type);
        for (int value : values) collection.add(boxed(value, isLong));
        return collection;
    }

    private static Object boxed(int value, boolean isLong) {
        return isLong ? (Object) (long) value : (Object) value;
    }
}
