import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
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

/** Calls a solution's method on each case. Arguments: the class, multi or single, the method. */
public class DiffgameDriver {
    private static final InputStream INPUT = new BufferedInputStream(System.in);

    public static void main(String[] settings) throws Throwable {
        PrintStream out = System.out;
        System.setOut(new PrintStream(new OutputStream() {
            @Override
            public void write(int ignored) {}
        }));
        Class<?> owner = Class.forName(settings[0]);
        System.setOut(out);
        Method method = find(owner, settings[2]);
        method.setAccessible(true);
        for (long cases = settings[1].equals("multi") ? read() : 1; cases > 0; cases--) {
            long[] values = new long[(int) read()];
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

    /** Each number has just one space or line end after it. */
    private static long read() throws IOException {
        long number = 0;
        for (int digit; (digit = INPUT.read()) >= '0'; ) number = 10 * number + digit - '0';
        return number;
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
    private static Object argument(Class<?> type, Type generic, long[] values) throws ReflectiveOperationException {
        boolean isLong = generic.getTypeName().toLowerCase().contains("long");
        if (!holdsValues(type)) return boxed(values.length, isLong);
        if (type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), values.length);
            for (int at = 0; at < values.length; at++) Array.set(array, at, boxed(values[at], isLong));
            return array;
        }
        Collection<Object> collection = type == Set.class ? new LinkedHashSet<>()
                : type.isInterface() ? new ArrayList<>() : (Collection<Object>) make(type);
        for (long value : values) collection.add(boxed(value, isLong));
        return collection;
    }

    private static Object boxed(long value, boolean isLong) {
        return isLong ? (Object) value : (Object) (int) value;
    }
}
