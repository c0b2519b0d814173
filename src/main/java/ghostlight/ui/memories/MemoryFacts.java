package ghostlight.ui.memories;

import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.model.Dated;
import ghostlight.model.Memory;
import ghostlight.ui.diff.MarkedText;
import ghostlight.ui.lists.Links;
import ghostlight.ui.lists.Tag;
import ghostlight.ui.shared.Names;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import ghostlight.ui.slots.Corrector;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A memory's words and standing, and the ways on from it: its slots, its findings, its file. */
final class MemoryFacts extends VBox {
    private static final int ROOM = 360;
    private static final int MOST_SLOTS = 4;

    MemoryFacts(MemoryRow row, MemoriesModel model, Shell shell) {
        Memory memory = row.memory();
        getStyleClass().addAll("column", "detail-header");
        List<String> subject = new ArrayList<>(memory.context().trail());
        if (!memory.scope().equals(Memory.DEFAULT_SCOPE)) {
            subject.add(0, memory.scope());
        }
        if (!subject.isEmpty()) {
            getChildren().add(Widgets.label(Words.line(String.join(" › ", subject)), "caption", "path"));
        }
        getChildren()
                .add(Widgets.withId("memory-text", new MarkedText(memory.text(), List.of(), "memory-words", ROOM)));
        getChildren()
                .add(Widgets.row(
                        MemoryState.of(memory.standing()).tag().badge(), Widgets.label(dateOf(memory), "caption")));
        shell.store().audit().analysis().slotsOf(memory.id()).stream()
                .limit(MOST_SLOTS)
                .map(slot -> Widgets.row(
                        Tag.of("picture.table.slot", Feather.GIT_COMMIT, Tag.Tone.ACCENT)
                                .badge(),
                        Links.toSlot(slot, shell)))
                .forEach(getChildren()::add);
        getChildren().addAll(Links.toFindings(row.findings(), shell));
        Button open = Widgets.button(
                Messages.text("screen.editor.open"), Feather.EXTERNAL_LINK, () -> model.openInEditor(memory));
        Button link = Widgets.button(
                Messages.text("screen.correct.replacedBy"), null, () -> new Corrector(shell).linkToNewer(memory));
        getChildren()
                .add(Widgets.styled(
                        new FlowPane(Widgets.withId("memory-open", open), Widgets.withId("memory-replaced-by", link)),
                        "part-bar"));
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
