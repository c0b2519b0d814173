package ghostlight.app.reading;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.text.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Files in which a reader's replies were saved. */
final class ReplyFiles {
    private static final long MAX_BYTES = 8_000_000;

    private ReplyFiles() {}

    /** A folder stands for its files, but for the packets among them. */
    static List<Path> among(List<Path> paths) {
        List<Path> files = new ArrayList<>();
        for (Path path : paths) {
            files.addAll(Files.isDirectory(path) ? inFolder(path) : List.of(path));
        }
        return files;
    }

    static String read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes((int) MAX_BYTES);
            if (in.read() >= 0) {
                throw new GhostlightException(Message.of("review.tooLong", file));
            }
            return TextFile.decode(bytes, file.toString()).text();
        } catch (NoSuchFileException e) {
            throw new GhostlightException(Message.of("reading.noSuchFile", file), e);
        } catch (IOException e) {
            throw new GhostlightException(Message.of("app.unreadable", file, e.toString()), e);
        }
    }

    private static List<Path> inFolder(Path folder) {
        try (Stream<Path> listed = Files.list(folder)) {
            List<Path> files = listed.filter(Files::isRegularFile)
                    .filter(file -> !file.getFileName().toString().startsWith(".") && !Packets.isExported(file))
                    .sorted()
                    .toList();
            if (files.isEmpty()) {
                throw new GhostlightException(Message.of("reading.noReplies", folder));
            }
            return files;
        } catch (IOException e) {
            throw new GhostlightException(Message.of("app.unreadable", folder, e.toString()), e);
        }
    }
}
