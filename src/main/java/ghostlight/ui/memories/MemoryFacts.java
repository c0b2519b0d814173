package ghostlight.ui.memories;

import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.model.Audit;
import ghostlight.model.Check;
import ghostlight.model.Dated;
import ghostlight.model.Memory;
import ghostlight.ui.diff.Quote;
import ghostlight.ui.lists.CheckWords;
import ghostlight.ui.lists.Links;
import ghostlight.ui.shared.Names;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Tag;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A memory's words and standing, and the ways on from it: its slots, its findings, its file. */
final class MemoryFacts extends VBox {
    private static final int ROOM = 360;
    private static final int MOST_SLOTS = 4;

    MemoryFacts(MemoryRow row, Shell shell) {
        Memory memory = row.memory();
        getStyleClass().addAll("column", "memory-about");
        if (!Words.subject(memory).isEmpty()) {
            getChildren().add(Widgets.label(Words.subject(memory), "caption", "path"));
        }
        getChildren()
                .add(Widgets.withId(
                        "memory-text", new Quote(memory, shell.store().secrets(), List.of(), "memory-words", ROOM)));
        getChildren()
                .add(Widgets.row(
                        MemoryState.of(memory.standing()).tag().badge(), Widgets.label(dateOf(memory), "caption")));
        addUpkeep(memory, row.audit(), shell);
        row.audit().analysis().slotsOf(memory.id()).stream()
                .limit(MOST_SLOTS)
                .map(slot -> Widgets.row(
                        Tag.of("picture.table.slot", Feather.GIT_COMMIT, Tag.Tone.ACCENT)
                                .badge(),
                        Links.toSlot(slot, shell)))
                .forEach(getChildren()::add);
        getChildren()
                .addAll(Links.toFindings(row.findings(), shell.store().secrets().of(memory), shell));
    }

    /** Accuracy apart from importance: when it was last confirmed, its log, and what else the audit knows of it. */
    private void addUpkeep(Memory memory, Audit audit, Shell shell) {
        UnaryOperator<String> mask = text -> shell.store().secrets().textOf(memory, text);
        HBox upkeep = Widgets.row(Widgets.withId(
                "memory-upkeep", Widgets.paragraph(CheckWords.upkeepOf(memory, audit.upkeep()), "caption")));
        List<Check> checks = audit.upkeep().checksOf(memory);
        if (!checks.isEmpty()) {
            Hyperlink log = Widgets.link(
                    Messages.text("screen.check.log", checks.size()),
                    () -> shell.dialogs().show(Messages.text("screen.check.log.title"), new CheckLog(checks, mask)));
            log.setMinWidth(USE_PREF_SIZE);
            upkeep.getChildren().add(Widgets.withId("memory-checks", Widgets.styled(log, "caption")));
        }
        if (memory.standing().readAsCurrent() || !checks.isEmpty()) {
            getChildren().add(upkeep);
        }
        Optional.ofNullable(audit.survey().unloaded().get(memory.id()))
                .ifPresent(why -> getChildren().add(Widgets.paragraph(Messages.text(why), "caption")));
        Optional.ofNullable(audit.sinceLastTime().changed().get(memory.id()))
                .ifPresent(before -> getChildren()
                        .add(Widgets.paragraph(
                                Messages.text("screen.memories.was", Words.line(mask.apply(before))), "caption")));
    }

    private static String dateOf(Memory memory) {
        Dated time = memory.time();
        if (time == null) {
            return Names.day(null);
        }
        String key = switch (time.basis()) {
            case TEXT -> "screen.dated.text";
            case HEADING -> "screen.dated.heading";
            case RECORD -> "screen.dated.record";
            case FILE_NAME -> "screen.dated.fileName";
            case GIT -> "screen.dated.git";
        };
        return Messages.text(key, time.instant());
    }
}
