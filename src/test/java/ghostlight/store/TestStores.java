package ghostlight.store;

import ghostlight.i18n.Messages;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Writes small stores and reads them back. */
public final class TestStores {
    private TestStores() {}

    public static Path write(Path folder, String file, String text) throws IOException {
        Path path = folder.resolve(file);
        Files.createDirectories(path.getParent());
        return Files.writeString(path, text);
    }

    public static Store.Contents read(Path store) {
        return Stores.open(store).read(Progress.NONE);
    }

    public static List<String> texts(List<Memory> memories) {
        return memories.stream().map(Memory::text).toList();
    }

    public static Memory withText(List<Memory> memories, String text) {
        return memories.stream()
                .filter(memory -> memory.text().equals(text))
                .findFirst()
                .orElseThrow(() -> new AssertionError(text + " is not among " + texts(memories)));
    }

    public static List<String> warnings(Store.Contents contents) {
        return contents.warnings().stream()
                .map(warning -> Messages.text(warning, Locale.ENGLISH))
                .toList();
    }

    /** The words of the error that opening and reading gives. */
    public static String failure(Path store) {
        try {
            return "no failure: " + texts(read(store).memories());
        } catch (GhostlightException e) {
            return Messages.text(e.explanation(), Locale.ENGLISH);
        }
    }
}
