// Calls a solution's method on each case. Arguments: multi or single, and the method.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;

static class DiffgameDriver {
    const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static
        | BindingFlags.Instance | BindingFlags.DeclaredOnly;

    static void Main(string[] settings) {
        // Among overloads, the way in is the public one, or else the one with the fewest parameters.
        MethodInfo method = typeof(DiffgameDriver).Assembly.GetTypes()
            .Where(type => type != typeof(DiffgameDriver))
            .SelectMany(type => type.GetMethods(Any))
            .Where(found => found.Name == settings[1] && found.GetParameters().Any(p => !p.ParameterType.IsPrimitive))
            .OrderBy(found => !found.IsPublic).ThenBy(found => found.GetParameters().Length)
            .FirstOrDefault();
        if (method == null) throw new ArgumentException(settings[1] + " must take an array or a list of integers");
        TextReader input = Console.In;
        for (int cases = settings[0] == "multi" ? int.Parse(input.ReadLine()) : 1; cases > 0; cases--) {
            input.ReadLine();
            long[] values = Array.ConvertAll(input.ReadLine().Split(' '), long.Parse);
            object owner = method.IsStatic ? null : Activator.CreateInstance(method.DeclaringType, true);
            object[] arguments = method.GetParameters().Select(parameter => Argument(parameter, values)).ToArray();
            Console.WriteLine(method.Invoke(owner, arguments));
        }
    }

    static object Argument(ParameterInfo parameter, long[] values) {
        Type type = parameter.ParameterType;
        if (parameter.IsOptional) return Type.Missing;
        if (type.IsPrimitive) return Convert.ChangeType(values.Length, type);
        Type element = type.IsArray ? type.GetElementType() : type.GetGenericArguments()[0];
        Array array = Array.CreateInstance(element, values.Length);
        for (int at = 0; at < values.Length; at++) array.SetValue(Convert.ChangeType(values[at], element), at);
        if (type.IsArray) return array;
        return Activator.CreateInstance(type.IsInterface ? typeof(List<>).MakeGenericType(element) : type, array);
    }
}
