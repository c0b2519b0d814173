package ghostlight.ui.memories;

import ghostlight.app.Session;
import ghostlight.i18n.Messages;
import ghostlight.model.Analysis;
import ghostlight.model.Audit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Standing;
import ghostlight.ui.lists.Listing;
import ghostlight.ui.shared.Latest;
import ghostlight.ui.shared.Notifier;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.Widgets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Which memories are listed, and the source of the selected one. */
final class MemoriesModel {
    /** @param problem why there are no lines, or empty */
    record Source(String place, List<SourceLine> lines, String problem) {
        static final Source NONE = new Source("", List.of(), "");
    }

    private record ReadFile(String name, List<String> lines) {}

    final Listing<MemoryRow> listing;
    final ObjectProperty<Source> source = new SimpleObjectProperty<>(Source.NONE);

    private final Shell shell;
    private final Editor editor;
    private final Latest reading;
    private Set<String> rejected = Set.of();
    /** Stepping through a large file would otherwise read it again for each memory. */
    private volatile @Nullable ReadFile lastRead;

    MemoriesModel(Shell shell, Editor editor) {
        this.shell = shell;
        this.editor = editor;
        reading = shell.latest();
        listing = new Listing<>(shell, List.of(MemoryFilter.values()), MemoryRow::id, MemoryRow::words);
        listing.selected.addListener((property, before, row) -> showSourceOf(row));
        shell.store().auditProperty().subscribe(audit -> {
            lastRead = null;
            load();
            showSourceOf(listing.selected.get());
        });
        shell.store().decisionsProperty().subscribe(() -> {
            if (!rejectedNow().equals(rejected)) {
                load();
            }
        });
    }

    void reveal(Target target) {
        if (target instanceof Target.Filtered filtered) {
            listing.showOnly(filtered.filter());
        } else if (target instanceof Target.OneFile wanted) {
            listing.reveal(row -> row.memory().place().file().equals(wanted.file()));
        } else if (target instanceof Target.OneMemory wanted) {
            listing.reveal(row -> row.id().equals(wanted.memoryId()));
        }
    }

    void openInEditor(Memory memory) {
        Path file = shell.store().session().fileOf(memory);
        shell.run(progress -> editor.open(file), opened -> {
            if (!opened) {
                Notifier.Offer copy = new Notifier.Offer(
                        Messages.text("ui.logs.copy"), () -> Widgets.copyToClipboard(file.toString()));
                shell.notifier()
                        .show(new Notifier.Notice(
                                Notifier.Tone.WARNING, Messages.text("screen.editor.failed", file.toString()), copy));
            }
        });
    }

    private void load() {
        Audit audit = shell.store().audit();
        Set<String> leftOut = rejectedNow();
        rejected = leftOut;
        listing.load(() -> MemoryRow.allOf(audit, leftOut));
    }

    private Set<String> rejectedNow() {
        return shell.store().decisions().entrySet().stream()
                .filter(entry -> entry.getValue().closes())
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    private void showSourceOf(@Nullable MemoryRow row) {
        Session session = shell.store().session();
        Analysis analysis = shell.store().audit().analysis();
        reading.run(progress -> row == null ? Source.NONE : sourceOf(row.memory(), analysis, session), source::set);
    }

    private Source sourceOf(Memory memory, Analysis analysis, Session session) {
        String place = memory.place().toString();
        if (memory.standing() == Standing.RETIRED) {
            return new Source(place, List.of(), Messages.text("screen.source.retired"));
        }
        if (session.isDatabase()) {
            return new Source(
                    place,
                    List.of(),
                    Messages.text("database.source", memory.id(), memory.place().file()));
        }
        ReadFile file = lastRead;
        if (file == null || !file.name.equals(memory.place().file())) {
            try {
                file = new ReadFile(
                        memory.place().file(),
                        session.sourceOf(memory).orElse("").lines().toList());
            } catch (GhostlightException unreadable) {
                return new Source(place, List.of(), Messages.text(unreadable.explanation()));
            }
            lastRead = file;
        }
        List<SourceLine> lines = SourceLine.around(memory.place(), file.lines, analysis);
        return new Source(place, lines, lines.isEmpty() ? Messages.text("screen.source.gone") : "");
    }
}
