package ghostlight.ui.diff;

import ghostlight.ui.shared.Widgets;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A diff of many changes. It is a list, so that a thousand changes cost no more than ten. */
public final class PatchView extends ListView<PatchLine> {
    private static final double SCROLL_BAR = 14;
    private static final int MOST_ROWS = 14;

    private final boolean numbered;

    public PatchView(String name, List<PatchLine> lines) {
        numbered = lines.stream().anyMatch(line -> line.number() > 0);
        setId("patch");
        getStyleClass().add("patch");
        setAccessibleText(name);
        getItems().setAll(lines);
        setCellFactory(list -> new LineCell());
        setStyle("-fx-pref-height: " + (2.1 * Math.min(lines.size(), MOST_ROWS) + 1.5) + "em;");
    }

    private final class LineCell extends ListCell<PatchLine> {
        @Override
        protected void updateItem(@Nullable PatchLine line, boolean empty) {
            super.updateItem(line, empty);
            setGraphic(line == null ? null : viewOf(line));
            setAccessibleText(line == null ? null : line.text());
        }

        @Override
        protected double computePrefWidth(double height) {
            return 0;
        }

        @Override
        protected double computePrefHeight(double width) {
            Node view = getGraphic();
            return view == null ? super.computePrefHeight(width) : view.prefHeight(room());
        }

        @Override
        protected void layoutChildren() {
            super.layoutChildren();
            if (getGraphic() != null) {
                getGraphic().resizeRelocate(0, 0, getWidth(), getHeight());
            }
        }

        private double room() {
            return Math.max(100, PatchView.this.getWidth() - SCROLL_BAR);
        }
    }

    private Region viewOf(PatchLine line) {
        return switch (line.kind()) {
            case HEADING -> heading(line.text());
            case GAP, UNCHANGED -> withNumber(line, DiffLines.unchanged(line.text()));
            case REMOVED -> withNumber(line, DiffLines.removed(line.text(), line.marks()));
            case ADDED -> withNumber(line, DiffLines.added(line.text(), line.marks()));
        };
    }

    private HBox withNumber(PatchLine line, HBox row) {
        if (numbered) {
            row.getChildren()
                    .add(0, Widgets.label(line.number() > 0 ? Integer.toString(line.number()) : "", "diff-number"));
        }
        return row;
    }

    private static Region heading(String text) {
        return Widgets.styled(
                Widgets.row(new FontIcon(Feather.FILE_TEXT), Widgets.label(text, "strong")), "diff-header");
    }
}
