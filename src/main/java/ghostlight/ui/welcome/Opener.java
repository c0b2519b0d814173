package ghostlight.ui.welcome;

import ghostlight.app.AuditOptions;
import ghostlight.app.Ghostlight;
import ghostlight.app.Session;
import ghostlight.i18n.Messages;
import ghostlight.model.ColumnsNeededException;
import ghostlight.model.PasswordNeededException;
import ghostlight.model.ServerAddress;
import ghostlight.ui.settings.Preferences;
import ghostlight.ui.shared.LiveStore;
import ghostlight.ui.shared.Notifier;
import ghostlight.ui.shared.Tasks;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Opens and closes stores. The store on show stays until the next one has been read, so a failure loses nothing. */
public final class Opener {
    private final ReadOnlyObjectWrapper<@Nullable LiveStore> store = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable Opening> opening = new ReadOnlyObjectWrapper<>();
    private final Ghostlight app;
    private final Preferences preferences;
    private final Tasks tasks;
    private final Notifier notifier;
    private @Nullable Consumer<AuditOptions> askForColumns;
    private @Nullable Consumer<ServerAddress> askForPassword;
    private List<AuditOptions> others = List.of();

    /** A store that is being read for the first time. */
    public record Opening(String name, ObjectProperty<@Nullable LiveStore> store) {}

    public Opener(Ghostlight app, Preferences preferences, Tasks tasks, Notifier notifier) {
        this.app = app;
        this.preferences = preferences;
        this.tasks = tasks;
        this.notifier = notifier;
        preferences.recentQueries.subscribe((old, now) -> changeOptions(preferences::applyTo));
        preferences.turnsBefore.subscribe((old, now) -> changeOptions(preferences::applyTo));
    }

    /** Null while no store is open. */
    public ReadOnlyObjectProperty<@Nullable LiveStore> storeProperty() {
        return store.getReadOnlyProperty();
    }

    /** Null unless a store is being opened. */
    public ReadOnlyObjectProperty<@Nullable Opening> openingProperty() {
        return opening.getReadOnlyProperty();
    }

    public void open(Path path) {
        open(AuditOptions.of(path, List.of()));
    }

    /** Where no transcripts are named, it takes those that it had last time, or else those beside the store. */
    public void open(AuditOptions asked) {
        boolean usual = asked.recent() == AuditOptions.DEFAULT_RECENT && asked.window() == AuditOptions.DEFAULT_WINDOW;
        AuditOptions options = usual ? preferences.applyTo(asked) : asked;
        start(
                StoreNames.of(asked.store()),
                () -> app.open(
                        options.transcripts().isEmpty()
                                ? options.withTranscripts(usualTranscripts(options.store()))
                                : options),
                failure -> {
                    if (failure instanceof ColumnsNeededException && askForColumns != null) {
                        askForColumns.accept(asked);
                    } else if (failure instanceof PasswordNeededException refused && askForPassword != null) {
                        askForPassword.accept(refused.address());
                    } else {
                        notifier.failure(failure);
                    }
                });
    }

    /** A table with no known text column then leads to a question, and not to a failure. */
    public void whenColumnsAreNeeded(Consumer<AuditOptions> ask) {
        askForColumns = ask;
    }

    public void whenPasswordIsNeeded(Consumer<ServerAddress> ask) {
        askForPassword = ask;
    }

    /** Each call starts from a fresh copy, so this also resets the demo. */
    public void openDemo() {
        start(Messages.text("ui.demo.name"), () -> app.openDemo(Locale.getDefault(Locale.Category.DISPLAY)));
    }

    /** Opens the same store afresh, so that all its screens are built again. */
    public void reopen() {
        LiveStore current = store.get();
        if (current != null && current.session().isDemo()) {
            openDemo();
        } else if (current != null) {
            start(
                    StoreNames.of(current.session().info().location()),
                    () -> app.open(current.session().options()));
        }
    }

    public void setTranscripts(List<Path> transcripts) {
        changeOptions(options ->
                options.withTranscripts(transcripts.stream().distinct().toList()));
    }

    /** The recent stores beside the open one, latest first. The welcome screen has its own list. */
    public List<AuditOptions> othersOpenedLately() {
        return store.get() == null ? List.of() : others;
    }

    public List<Path> transcripts() {
        LiveStore current = store.get();
        return current == null ? List.of() : current.session().options().transcripts();
    }

    public void addTranscripts(List<Path> more) {
        setTranscripts(Stream.concat(transcripts().stream(), more.stream()).toList());
    }

    public void cancel() {
        Opening abandoned = opening.get();
        opening.set(null);
        if (abandoned != null) {
            release(abandoned.store().get());
        }
    }

    public void close() {
        cancel();
        LiveStore closed = store.get();
        store.set(null);
        release(closed);
    }

    private List<Path> usualTranscripts(Path path) {
        return app.recent().stream()
                .filter(recent -> recent.store().equals(path.toAbsolutePath().normalize()))
                .map(AuditOptions::transcripts)
                .filter(known -> !known.isEmpty())
                .findFirst()
                .orElseGet(() -> app.transcriptsBeside(path));
    }

    private void start(String name, Supplier<Session> session) {
        start(name, session, notifier::failure);
    }

    private void start(String name, Supplier<Session> session, Consumer<Throwable> refused) {
        cancel();
        Opening attempt = new Opening(name, new SimpleObjectProperty<>());
        opening.set(attempt);
        Consumer<Throwable> failed = failure -> {
            if (attempt.equals(opening.get())) {
                cancel();
                refused.accept(failure);
            } else {
                notifier.failure(failure);
            }
        };
        tasks.run(
                progress -> Map.entry(app.recent(), session.get()),
                opened -> {
                    Path location = opened.getValue().info().location();
                    others = opened.getKey().stream()
                            .filter(recent -> !recent.store().equals(location))
                            .toList();
                    read(attempt, new LiveStore(app, opened.getValue(), tasks, failed));
                },
                failed);
    }

    private void read(Opening attempt, LiveStore next) {
        if (!attempt.equals(opening.get())) {
            release(next);
            return;
        }
        attempt.store().set(next);
        next.auditProperty().subscribe((before, audit) -> {
            if (before == null) {
                next.addToRecent();
                LiveStore previous = store.get();
                store.set(next);
                opening.set(null);
                release(previous);
            }
        });
        next.refresh();
    }

    private void changeOptions(UnaryOperator<AuditOptions> change) {
        LiveStore current = store.get();
        if (current != null) {
            current.changeOptions(change);
        }
    }

    private void release(@Nullable LiveStore done) {
        if (done != null) {
            done.close();
        }
    }
}
