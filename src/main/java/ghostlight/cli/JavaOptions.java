package ghostlight.cli;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The options with which the installed app starts Java. They halve the time of an audit. */
final class JavaOptions {
    private static final List<String> VARIABLES = List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private JavaOptions() {}

    /** None unless this is {@code java -jar} with at most properties and heap sizes: whoever tunes Java keeps their choices. */
    static List<String> missingFrom(List<String> commandLine, Map<String, String> environment) throws IOException {
        int jar = commandLine.indexOf("-jar");
        if (jar < 1 || !commandLine.get(0).endsWith("java")) {
            return List.of();
        }
        List<String> given = new ArrayList<>(commandLine.subList(1, jar));
        for (String variable : VARIABLES) {
            given.addAll(List.of(environment.getOrDefault(variable, "").split("\\s+")));
        }
        for (String option : given) {
            if (!option.isEmpty() && !option.startsWith("-D") && !option.startsWith("-Xm")) {
                return List.of();
            }
        }
        List<String> missing = shipped("jvm.options");
        if (commandLine.size() > jar + 2 && isCommand(commandLine.get(jar + 2))) {
            missing.addAll(shipped("command.options"));
        }
        // The build leaves this archive of classes beside the jar. Java passes over one that does not fit.
        String archive = commandLine.get(jar + 1).replaceFirst("\\.jar$", "") + ".jsa";
        if (new File(archive).isFile()) {
            missing.add("-XX:SharedArchiveFile=" + archive);
        }
        return missing;
    }

    /** Any other first word may open the window. {@code packaging/linux/ghostlight} has the same rule. */
    private static boolean isCommand(String word) {
        return word.matches("[a-z][a-z-]*") && !new File(word).exists();
    }

    private static List<String> shipped(String name) throws IOException {
        List<String> options = new ArrayList<>();
        try (InputStream file = Objects.requireNonNull(JavaOptions.class.getResourceAsStream("/ghostlight/" + name))) {
            for (String line : new String(file.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1)) {
                if (line.startsWith("-")) {
                    options.add(line);
                }
            }
        }
        return options;
    }
}
