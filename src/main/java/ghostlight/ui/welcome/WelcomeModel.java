package ghostlight.ui.welcome;

import ghostlight.app.AuditOptions;
import ghostlight.app.Ghostlight;
import ghostlight.i18n.Messages;
import ghostlight.model.FoundStore;
import ghostlight.model.ServerAddress;
import ghostlight.ui.shared.Notifier;
import ghostlight.ui.shared.Tasks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The stores that a person can open with one click: those opened before, and the others found on this computer. */
final class WelcomeModel {
    record Offer(AuditOptions options, String name, String kind, String where) {}

    record Offers(List<Offer> recent, List<Offer> found) {}

    /** Null while the search is on. */
    final ObjectProperty<@Nullable Offers> offers = new SimpleObjectProperty<>();

    private final Ghostlight app;
    private final Tasks tasks;
    private final Notifier notifier;

    WelcomeModel(Ghostlight app, Tasks tasks, Notifier notifier) {
        this.app = app;
        this.tasks = tasks;
        this.notifier = notifier;
        load();
    }

    void forget(Offer offer) {
        tasks.runInOrder(() -> app.removeFromRecent(offer.options().store()), this::load, notifier::failure);
    }

    private void load() {
        tasks.run(progress -> search(), offers::set, failure -> {
            offers.set(new Offers(List.of(), List.of()));
            notifier.failure(failure);
        });
    }

    private Offers search() {
        Map<Path, Offer> found = new LinkedHashMap<>();
        for (FoundStore store : app.discover()) {
            Path path = store.info().location();
            found.put(
                    path,
                    new Offer(
                            AuditOptions.of(path, store.transcripts()),
                            StoreNames.of(path),
                            Messages.text(store.info().kindName()),
                            StoreNames.shortPath(path)));
        }
        List<Offer> recent = new ArrayList<>();
        for (AuditOptions options : app.recent()) {
            Offer known = found.remove(options.store());
            String where = app.servers()
                    .at(options.store())
                    .map(ServerAddress::toString)
                    .orElseGet(() -> StoreNames.shortPath(options.store()));
            recent.add(
                    known == null
                            ? new Offer(options, StoreNames.of(options.store()), "", where)
                            : new Offer(options, known.name(), known.kind(), where));
        }
        return new Offers(recent, List.copyOf(found.values()));
    }
}
