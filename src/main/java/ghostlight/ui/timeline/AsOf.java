package ghostlight.ui.timeline;

import ghostlight.app.AgentContext;
import ghostlight.drawing.Words;
import ghostlight.drawing.timeline.Timeline;
import ghostlight.i18n.Messages;
import ghostlight.model.Audit;
import ghostlight.model.Slot;
import ghostlight.model.Snapshot;
import ghostlight.ui.shared.Latest;
import ghostlight.ui.shared.Shell;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** The timeline's cursor, and the snapshot of that moment, which is the one that {@code snapshot --as-of} gives. */
final class AsOf {
    /** Null while the cursor is off. */
    final ObjectProperty<@Nullable Instant> time = new SimpleObjectProperty<>();
    /** What the slots on show held then. */
    final StringProperty words = new SimpleStringProperty("");

    private final Shell shell;
    private final Latest latest;
    private Timeline timeline;
    private Snapshot snapshot = new Snapshot(null, List.of());

    private record Taken(Snapshot snapshot, String words) {}

    AsOf(Shell shell, Timeline first) {
        this.shell = shell;
        latest = shell.latest();
        timeline = first;
        time.addListener(changed -> takeSnapshot());
    }

    /** The cursor stays where it is, so that slots can be compared at one moment. */
    void show(Timeline newTimeline) {
        timeline = newTimeline;
        takeSnapshot();
    }

    /** It starts at the latest change. */
    void setOn(boolean on) {
        time.set(on ? timeline.changeBefore(timeline.now()) : null);
    }

    void step(boolean forwards) {
        Instant from = Objects.requireNonNullElse(time.get(), timeline.now());
        time.set(forwards ? timeline.changeAfter(from) : timeline.changeBefore(from));
    }

    void copy() {
        Snapshot copied = snapshot;
        shell.run(
                progress -> AgentContext.text(copied, Locale.getDefault(Locale.Category.DISPLAY)),
                text -> shell.copy(
                        text,
                        Messages.text("picture.asOf.copied", copied.entries().size())));
    }

    private void takeSnapshot() {
        Instant moment = time.get();
        if (moment == null) {
            return;
        }
        Audit audit = shell.store().audit();
        List<Slot> slots = timeline.slots();
        latest.run(progress -> take(audit, slots, moment), taken -> {
            snapshot = taken.snapshot;
            words.set(taken.words);
        });
    }

    private static Taken take(Audit audit, List<Slot> slots, Instant moment) {
        Set<String> scopes = slots.stream().map(Slot::scope).collect(Collectors.toSet());
        Snapshot snapshot = new AgentContext(audit)
                .snapshot(scopes.size() == 1 ? slots.get(0).scope() : null, moment);
        return new Taken(snapshot, wordsFor(slots, snapshot));
    }

    private static String wordsFor(List<Slot> slots, Snapshot snapshot) {
        Set<String> shown = slots.stream().map(Slot::id).collect(Collectors.toSet());
        List<Snapshot.Entry> entries = snapshot.entries().stream()
                .filter(entry -> shown.contains(entry.slotId()))
                .toList();
        if (slots.size() != 1) {
            return Messages.text(
                    "picture.asOf.many",
                    entries.stream().map(Snapshot.Entry::slotId).distinct().count(),
                    slots.size());
        }
        if (entries.isEmpty()) {
            return Messages.text("picture.asOf.none");
        }
        return entries.stream()
                .map(entry ->
                        Messages.text("picture.asOf.value", Words.about(slots.get(0), entry.value()), entry.version()))
                .collect(Collectors.joining("; "));
    }
}
