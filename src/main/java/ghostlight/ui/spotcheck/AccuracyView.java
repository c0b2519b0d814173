package ghostlight.ui.spotcheck;

import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.model.Memory;
import ghostlight.ui.lists.CheckWords;
import ghostlight.ui.lists.Links;
import ghostlight.ui.lists.Rows;
import ghostlight.ui.lists.Summary;
import ghostlight.ui.lists.SummaryCell;
import ghostlight.ui.shared.Latest;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import ghostlight.ui.spotcheck.Accuracy.Cell;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The plot, above the memories of its chosen spot. */
final class AccuracyView extends VBox {
    private final ObjectProperty<@Nullable Cell> chosen = new SimpleObjectProperty<>();
    private final StackPane plot = new StackPane();
    private final Label heading = Widgets.withId("accuracy-heading", Widgets.label("", "strong"));
    private final ListView<Memory> list =
            Widgets.withId("accuracy-list", Widgets.styled(new ListView<>(), "summary-list", "accuracy-list"));
    private final Rows<Memory> rows = new Rows<>();
    private @Nullable Accuracy accuracy;

    AccuracyView(Shell shell) {
        getStyleClass().add("column");
        list.setItems(rows);
        list.setAccessibleText(Messages.text("screen.memories"));
        list.setCellFactory(view -> new SummaryCell<>(memory -> new Summary(
                Words.brief(shell.store().secrets().textOf(memory)),
                CheckWords.upkeepOf(memory, shell.store().audit().upkeep()),
                null)));
        Links.onOpen(list, list.getSelectionModel(), memory -> shell.navigator().showMemory(memory.id()));
        getChildren().addAll(Widgets.paragraph(Messages.text("screen.plot.intro"), "caption"), plot, heading, list);
        chosen.addListener(changed -> showChosen());
        Latest latest = shell.latest();
        shell.store().auditProperty().subscribe(audit -> latest.run(progress -> new Accuracy(audit), this::show));
    }

    private void show(Accuracy newAccuracy) {
        accuracy = newAccuracy;
        Cell before = chosen.get();
        if (before == null || newAccuracy.in(before).isEmpty()) {
            chosen.set(newAccuracy.worst().orElse(null));
        }
        plot.getChildren().setAll(new AccuracyPlot(newAccuracy, chosen));
        showChosen();
    }

    private void showChosen() {
        Cell cell = chosen.get();
        heading.setText(cell == null ? "" : cell.label());
        list.getSelectionModel().clearSelection();
        rows.replace(cell == null || accuracy == null ? List.of() : accuracy.in(cell));
    }
}
