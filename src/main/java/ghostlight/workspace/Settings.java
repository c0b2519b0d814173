package ghostlight.workspace;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** Named values in a small text file beside the database, so that the window can start without opening H2. */
public final class Settings {
    private static final String VERSION_KEY = "formatVersion";

    private final Path folder;
    private final Path file;
    private @Nullable Properties cached;

    Settings(Path folder) {
        this.folder = folder;
        this.file = folder.resolve("settings.properties");
    }

    public synchronized Optional<String> get(String name) {
        if (cached == null) {
            cached = load();
        }
        return Optional.ofNullable(cached.getProperty(name));
    }

    /** Saves the values at once, over those that other processes saved. */
    public synchronized void put(Map<String, String> values) {
        cached = load();
        cached.putAll(values);
        cached.putIfAbsent(VERSION_KEY, "1");
        try {
            Path staged = Files.createTempFile(PrivateFolder.create(folder), "staged", null);
            try (Writer writer = Files.newBufferedWriter(staged)) {
                cached.store(writer, null);
            }
            Files.move(staged, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new GhostlightException(Message.of("workspace.unusable", folder, e.toString()), e);
        }
    }

    /** Every setting has a default, so a missing or damaged file is as good as an empty one. */
    private Properties load() {
        Properties properties = new Properties();
        try (Reader reader = Files.newBufferedReader(file)) {
            properties.load(reader);
        } catch (IOException | IllegalArgumentException e) {
            properties.clear();
        }
        return properties;
    }
}
