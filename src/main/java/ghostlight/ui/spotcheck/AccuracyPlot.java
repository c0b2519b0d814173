package ghostlight.ui.spotcheck;

import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Widgets;
import ghostlight.ui.spotcheck.Accuracy.Cell;
import ghostlight.ui.spotcheck.Accuracy.Checked;
import ghostlight.ui.spotcheck.Accuracy.Weight;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Accuracy against importance. Most memories share a few spots, so each spot is a bubble with its count, and a button. */
final class AccuracyPlot extends GridPane {
    private static final double LARGEST_IN_EMS = 1.9;
    private static final double SMALLEST_IN_EMS = 0.5;

    AccuracyPlot(Accuracy accuracy, ObjectProperty<@Nullable Cell> chosen) {
        getStyleClass().add("accuracy-plot");
        getColumnConstraints().add(new ColumnConstraints());
        ToggleGroup group = new ToggleGroup();
        for (Checked checked : Checked.values()) {
            List<Node> row = new ArrayList<>(List.of(
                    Widgets.paragraph(Messages.text(checked.key, Accuracy.LATELY_IN_DAYS), "caption", "plot-row")));
            for (Weight weight : Weight.values()) {
                Cell cell = new Cell(weight, checked);
                ToggleButton bubble = bubble(cell, accuracy);
                bubble.setToggleGroup(group);
                bubble.setSelected(cell.equals(chosen.get()));
                bubble.setOnAction(event -> {
                    bubble.setSelected(true);
                    chosen.set(cell);
                });
                row.add(bubble);
            }
            addRow(getRowCount(), row.toArray(Node[]::new));
        }
        int foot = getRowCount();
        for (Weight weight : Weight.values()) {
            add(
                    Widgets.label(Messages.text(weight.key), "caption"),
                    getColumnConstraints().size(),
                    foot);
            getColumnConstraints()
                    .add(new ColumnConstraints(0, 1, Double.MAX_VALUE, Priority.ALWAYS, HPos.CENTER, true));
        }
    }

    private static ToggleButton bubble(Cell cell, Accuracy accuracy) {
        int count = accuracy.in(cell).size();
        ToggleButton button =
                Widgets.styled(new ToggleButton(), "plot-cell", cell.risky() ? "tone-warning" : "tone-neutral");
        button.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        button.setAccessibleText(cell.label() + ": " + count);
        button.setDisable(count == 0);
        if (count > 0) {
            // The area, not the width, shows the count.
            double size = Math.max(SMALLEST_IN_EMS, LARGEST_IN_EMS * Math.sqrt((double) count / accuracy.largest()));
            Region dot = Widgets.styled(new Region(), cell.risky() ? "plot-diamond" : "plot-dot");
            dot.setStyle(String.format(
                    Locale.ROOT, "-fx-min-width: %1$.2fem; -fx-min-height: %1$.2fem; -fx-max-height: %1$.2fem", size));
            button.setGraphic(dot);
            button.setText(Messages.text("screen.number", count));
        }
        return button;
    }
}
