package ghostlight.writeback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.Receipt;
import ghostlight.model.Standing;
import ghostlight.model.Suggestion;
import ghostlight.store.FileStore;
import ghostlight.store.Stores;
import ghostlight.writeback.disk.Disk;
import ghostlight.writeback.disk.LocalDisk;
import ghostlight.writeback.files.FileWriteBack;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Small steps that the write-back tests share. */
final class Scene {
    static final Instant NOW = Instant.parse("2026-06-01T12:00:00Z");

    final FileStore store;
    final FileWriteBack writeBack;

    Scene(Path location) {
        this(location, new LocalDisk(true));
    }

    Scene(Path location, Disk disk) {
        store = (FileStore) Stores.open(location);
        writeBack = new FileWriteBack(store, disk);
    }

    List<Memory> memories() {
        return store.read(Progress.NONE).memories();
    }

    List<Memory> past() {
        return writeBack.withHistory(memories()).stream()
                .filter(memory -> memory.standing() == Standing.RETIRED)
                .toList();
    }

    Memory memory(String words) {
        return memories().stream()
                .filter(memory -> memory.text().contains(words))
                .findFirst()
                .orElseThrow();
    }

    Edit retire(String words) {
        return Edit.retire(memory(words), null);
    }

    Edit replace(String words, String newWords) {
        Memory memory = memory(words);
        return Edit.rewrite(memory, memory.text().replace(words, newWords));
    }

    Receipt apply(Edit... edits) {
        return writeBack.apply(suggestions(edits), NOW, false);
    }

    Receipt undo(Receipt applied, Edit... edits) {
        Set<String> ids = Stream.of(edits).map(edit -> edit.target().id()).collect(Collectors.toSet());
        return writeBack.undo(applied.transaction().id(), ids, NOW, false);
    }

    static List<Suggestion> suggestions(Edit... edits) {
        return Stream.of(edits).map(edit -> Suggestion.of(List.of(edit))).toList();
    }

    static void assertRefused(Runnable call, String key) {
        assertThatThrownBy(call::run)
                .isInstanceOfSatisfying(
                        GhostlightException.class,
                        refusal -> assertThat(refusal.explanation().key()).isEqualTo(key));
    }

    /** The real disk without its waits, for tests that write often and cut no power. */
    static Disk unsynced() {
        Disk disk = new LocalDisk(true);
        return (Disk) Proxy.newProxyInstance(
                Disk.class.getClassLoader(), new Class<?>[] {Disk.class}, (proxy, method, arguments) -> {
                    try {
                        return Set.of("sync", "pause").contains(method.getName())
                                ? null
                                : method.invoke(disk, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
    }

    static void append(Path file, String text) throws IOException {
        Files.writeString(file, text, StandardOpenOption.APPEND);
    }

    /** The text of every file under a folder, by relative path, with those of {@code .ghostlight}. */
    static Map<Path, String> everyFile(Path folder) throws IOException {
        Map<Path, String> files = new TreeMap<>();
        for (Path path : walk(folder)) {
            if (Files.isRegularFile(path)) {
                files.put(folder.relativize(path), new String(Files.readAllBytes(path), StandardCharsets.UTF_8));
            }
        }
        return files;
    }

    static void copyAll(Path from, Path to) throws IOException {
        for (Path file : everyFile(from).keySet()) {
            Files.createDirectories(to.resolve(file).getParent());
            Files.copy(from.resolve(file), to.resolve(file));
        }
    }

    static void deleteAll(Path folder) throws IOException {
        for (Path path : walk(folder).stream().sorted(Comparator.reverseOrder()).toList()) {
            Files.delete(path);
        }
    }

    private static List<Path> walk(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.toList();
        }
    }

    static List<String> keys(List<Message> messages) {
        return messages.stream().map(Message::key).toList();
    }
}
