package ghostlight.transcript;

import ghostlight.model.Message;
import ghostlight.store.OwnFolder;
import ghostlight.store.StoreFiles;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Lists the files below a folder that could be transcripts. */
final class Folders {
    private static final int MAX_DEPTH = 8;
    private static final Set<String> SKIPPED = Set.of(".git", OwnFolder.NAME, "node_modules");
    private static final Pattern CANDIDATE =
            Pattern.compile("(?i)\\.(?:jsonl|ndjson)(?:\\.|$)|\\.(?:json|zst|gz|zip|sqlite3?|db|log|txt)$");
    private static final Pattern CREDENTIALS = Pattern.compile("(?i)^\\.?(?:auth|credentials?|secrets?)\\b.*\\.json$");

    private Folders() {}

    /** In order of path. What cannot be listed is added to {@code warnings}. */
    static List<Path> candidates(Path folder, List<Message> warnings) {
        List<Path> files = new ArrayList<>();
        SimpleFileVisitor<Path> visitor = new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                boolean skipped = !directory.equals(folder) && SKIPPED.contains(StoreFiles.name(directory));
                return skipped ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                String name = StoreFiles.name(file);
                if (attributes.isRegularFile()
                        && attributes.size() > 0
                        && CANDIDATE.matcher(name).find()
                        && !CREDENTIALS.matcher(name).find()) {
                    files.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException cause) {
                warnings.add(unreadable(file, cause));
                return FileVisitResult.CONTINUE;
            }
        };
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), MAX_DEPTH, visitor);
        } catch (IOException e) {
            warnings.add(unreadable(folder, e));
        }
        return files.stream().sorted().toList();
    }

    static Message unreadable(Path file, Exception cause) {
        return cause instanceof AccessDeniedException
                ? Message.of("transcript.denied", file.toString())
                : Message.of("transcript.unreadable", file.toString(), String.valueOf(cause.getMessage()));
    }
}
