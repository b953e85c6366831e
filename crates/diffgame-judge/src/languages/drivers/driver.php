<?php
// Calls a solution's function on each case. Arguments: its file, multi or single, its parameters,
// its name, and the namespace and class around it.

/** @param string[] $lines */
function diffgame_answer(array $lines, string $layout, string $parameters, string $name, string ...$scopes): void
{
    $class = implode("\\", $scopes);
    ob_end_clean();
    $line = 0;
    for ($cases = $layout === "multi" ? (int) $lines[$line++] : 1; $cases > 0; $cases--) {
        $given = ["n" => (int) $lines[$line++], "values" => array_map("intval", explode(" ", $lines[$line++]))];
        $arguments = array_map(fn (string $kind) => $given[$kind], explode(",", $parameters));
        $method = $class === "" ? null : new ReflectionMethod($class, $name);
        $function = $method ? $method->getClosure($method->isStatic() ? null : new $class()) : $name;
        $result = $function(...$arguments);
        echo is_bool($result) ? var_export($result, true) : $result, "\n";
    }
}

// The solution's top level runs in silence. It may well end with `exit`, so the cases wait for its end.
register_shutdown_function("diffgame_answer", explode("\n", stream_get_contents(STDIN)), ...array_slice($argv, 2));
ob_start();
try {
    require $argv[1];
} catch (Throwable $failure) {
    // An example there may fail, as it gets no input.
}
