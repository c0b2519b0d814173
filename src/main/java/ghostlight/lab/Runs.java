package ghostlight.lab;

import ghostlight.model.GhostlightException;
import ghostlight.model.Keys;
import ghostlight.model.Message;
import ghostlight.review.Endpoint;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The runs that are kept in a folder, a file each, and the recordings that come with Ghostlight. */
public final class Runs {
    private static final String EXTENSION = ".jsonl";
    private static final List<String> RECORDINGS = List.of("recorded-replay", "recorded-test");

    private final Path folder;

    public Runs(Path folder) {
        this.folder = folder;
    }

    /** Latest first. {@code unreadable} hears of each file that is left out. */
    public List<Run> list(Consumer<Message> unreadable) {
        List<Run> runs = new ArrayList<>();
        for (String id : ids()) {
            try {
                runs.add(get(id));
            } catch (GhostlightException e) {
                unreadable.accept(e.explanation());
            }
        }
        runs.sort(Comparator.comparing((Run run) -> Instant.parse(run.plan().started()))
                .reversed());
        return runs;
    }

    public List<Run> recordings() {
        return RECORDINGS.stream().map(this::get).toList();
    }

    public Run get(String id) {
        boolean recording = RECORDINGS.contains(id);
        try (InputStream in = recording
                ? Objects.requireNonNull(Runs.class.getResourceAsStream(id + EXTENSION), id)
                : Files.newInputStream(existing(id))) {
            return RunFile.read(id, in.readAllBytes(), recording);
        } catch (IOException e) {
            throw new GhostlightException(Message.of("app.unreadable", fileOf(id), e.toString()), e);
        }
    }

    /** A run that is not yet kept, and has no answers. */
    public static Run draft(Experiment experiment, Endpoint endpoint, int maxTokens) {
        if (maxTokens < 1) {
            throw new GhostlightException(Message.of("lab.badMaxTokens"));
        }
        Run.Plan plan = new Run.Plan(
                RunFile.VERSION,
                Instant.now().toString(),
                endpoint.url().toString(),
                endpoint.model(),
                maxTokens,
                experiment);
        return new Run(Keys.of("r", UUID.randomUUID().toString()).substring(0, 7), plan, Map.of(), false);
    }

    /** Keeps a draft, unless it is kept already. */
    void keep(Run run) {
        try {
            if (!Files.exists(fileOf(run.id()))) {
                Path partial = Files.createTempFile(Files.createDirectories(folder), run.id(), ".part");
                Files.writeString(partial, RunFile.lineOf(run.plan()));
                Files.move(partial, fileOf(run.id()), StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    void add(String id, Response response) {
        try {
            // The break comes first, so that a torn line takes no later one with it.
            Files.writeString(fileOf(id), "\n" + RunFile.lineOf(response), StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    public void delete(String id) {
        if (RECORDINGS.contains(id)) {
            throw new GhostlightException(Message.of("lab.isRecording", id));
        }
        try {
            Files.delete(existing(id));
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    /** They quote the store's memories. */
    public void deleteReplaysOf(String store) {
        list(unreadable -> {}).stream()
                .filter(run -> store.equals(run.experiment().store()))
                .forEach(run -> delete(run.id()));
    }

    private List<String> ids() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(EXTENSION))
                    .map(name -> name.substring(0, name.length() - EXTENSION.length()))
                    .toList();
        } catch (IOException e) {
            throw new GhostlightException(Message.of("app.unreadable", folder, e.toString()), e);
        }
    }

    private Path existing(String id) {
        if (!ids().contains(id)) {
            throw new GhostlightException(Message.of("lab.noSuchRun", id));
        }
        return fileOf(id);
    }

    private Path fileOf(String id) {
        return folder.resolve(id + EXTENSION);
    }

    private GhostlightException cannotWrite(IOException cause) {
        return new GhostlightException(Message.of("models.cannotWrite", folder, cause.toString()), cause);
    }
}
