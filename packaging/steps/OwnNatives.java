import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Copies a jar without the native libraries of other platforms. Arguments: the jar, and its copy. */
final class OwnNatives {
    private static final Pattern NATIVE = Pattern.compile(
            "/(org/sqlite/native|ai/onnxruntime/native|native/lib/[^/]+|com/sun/jna/[^/]+-[^/]+)/.+");

    // Each library spells the platform its own way.
    private static final Map<String, String> SYSTEMS =
            Map.of("Linux", "linux", "Mac", "mac|osx|darwin", "Windows", "windows|win|win32");
    private static final Map<String, String> PROCESSORS =
            Map.of("amd64", "x86[-_]64|x64", "x86_64", "x86[-_]64|x64", "aarch64", "aarch64");

    public static void main(String[] arguments) throws IOException {
        String system = SYSTEMS.get(System.getProperty("os.name").split(" ", -1)[0]);
        String processor = PROCESSORS.get(System.getProperty("os.arch"));
        if (system == null || processor == null) {
            System.err.println("Ghostlight's native libraries exist for x64 and Arm64 only.");
            System.exit(2);
        }
        Pattern own = Pattern.compile("(?i).*/(" + system + ")[-/](" + processor + ")/(?!.*\\.dSYM/).+");

        Path copy = Files.copy(Path.of(arguments[0]), Path.of(arguments[1]));
        try (FileSystem jar = FileSystems.newFileSystem(copy);
                Stream<Path> entries = Files.walk(jar.getPath("/"))) {
            List<Path> foreign = entries.filter(Files::isRegularFile)
                    .filter(entry -> NATIVE.matcher(entry.toString()).matches())
                    .filter(entry -> !own.matcher(entry.toString()).matches())
                    .toList();
            for (Path entry : foreign) {
                Files.delete(entry);
            }
        }
    }
}
