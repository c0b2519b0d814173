package ghostlight.ui.findings;

import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.ui.diff.MarkedText;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A few numbered lines of a file, with an arrow at the memory in question. */
final class SurroundingsView extends VBox {
    private static final int CHARACTERS = 160;

    static boolean showsWhole(Memory memory) {
        return memory.text().length() <= CHARACTERS;
    }

    SurroundingsView(Surroundings surroundings, Shell shell) {
        setId("surroundings");
        getStyleClass().add("diff");
        Memory memory = surroundings.memory();
        getChildren()
                .add(Widgets.styled(
                        Widgets.row(MemoryCard.trail(memory), MemoryCard.placeLink(memory, shell.navigator())),
                        "diff-header"));
        for (Memory line : surroundings.lines()) {
            boolean own = line.equals(memory);
            Label number = Widgets.label((own ? "▸ " : "") + line.place().line(), "diff-number");
            MarkedText text = MarkedText.quote(
                    shell.store().secrets().textOf(line), List.of(), own ? "own" : "unchanged", CHARACTERS);
            if (line.form() == Form.HEADING) {
                text.getStyleClass().add("strong");
            }
            getChildren()
                    .add(Widgets.styled(
                            new HBox(number, Widgets.growing(text)), "diff-line", own ? "own-line" : "near-line"));
        }
    }
}
