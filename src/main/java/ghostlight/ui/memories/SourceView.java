package ghostlight.ui.memories;

import atlantafx.base.theme.Tweaks;
import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The lines of a file around a memory, with the memory's own marked. */
final class SourceView extends VBox {
    private static final PseudoClass OF_THE_MEMORY = PseudoClass.getPseudoClass("of-the-memory");
    private static final int LINES_ABOVE = 2;

    SourceView(ObservableValue<MemoriesModel.Source> source) {
        Label file = Widgets.label("", "caption", "path", "source-name");
        Label problem = Widgets.paragraph("", "muted", "source-problem");
        ListView<SourceLine> lines = Widgets.growing(Widgets.withId("memory-source", new ListView<>()));
        lines.getStyleClass().addAll("source", Tweaks.EDGE_TO_EDGE);
        lines.setAccessibleText(Messages.text("screen.source"));
        lines.setPlaceholder(problem);
        lines.setCellFactory(view -> new LineCell());
        source.subscribe(shown -> {
            int first = (int) shown.lines().stream()
                    .takeWhile(line -> !line.ofTheMemory())
                    .count();
            file.setText(Words.line(shown.place()));
            problem.setText(shown.problem());
            boolean kept = replace(lines.getItems(), shown.lines());
            lines.getFocusModel().focus(first);
            if (!kept || !isInView(lines, first)) {
                lines.scrollTo(Math.max(0, first - LINES_ABOVE));
            }
        });
        getChildren().addAll(file, lines);
    }

    /** Measuring wrapped lines is slow, so those that stay are left alone. Returns whether they are the same lines. */
    private static boolean replace(ObservableList<SourceLine> lines, List<SourceLine> next) {
        boolean same = lines.size() == next.size()
                && IntStream.range(0, next.size())
                        .allMatch(i -> lines.get(i).text().equals(next.get(i).text()));
        if (same) {
            IntStream.range(0, next.size())
                    .filter(i -> !lines.get(i).equals(next.get(i)))
                    .forEach(i -> lines.set(i, next.get(i)));
        } else {
            lines.setAll(next);
        }
        return same;
    }

    private static boolean isInView(ListView<SourceLine> lines, int index) {
        return lines.lookup(".virtual-flow") instanceof VirtualFlow<?> flow
                && flow.getFirstVisibleCell() != null
                && flow.getLastVisibleCell() != null
                && flow.getFirstVisibleCell().getIndex() < index
                && index + 1 < flow.getLastVisibleCell().getIndex();
    }

    private static final class LineCell extends ListCell<SourceLine> {
        private final Label number = Widgets.label("", "line-number");
        private final Label text = Widgets.growing(Widgets.paragraph("", "line-text"));
        private final HBox content = new HBox(number, text);

        LineCell() {
            setPrefWidth(0);
            number.setMinHeight(USE_PREF_SIZE);
        }

        @Override
        protected void updateItem(@Nullable SourceLine line, boolean empty) {
            super.updateItem(line, empty);
            pseudoClassStateChanged(OF_THE_MEMORY, line != null && line.ofTheMemory());
            setGraphic(line == null ? null : content);
            if (line != null) {
                number.setText((line.ofTheMemory() ? "▸ " : "") + line.number());
                text.setText(line.text());
                setAccessibleText(number.getText() + " " + line.text());
            }
        }

        /** A cell's graphic is otherwise as wide as it likes, and so never wraps. */
        @Override
        protected double computePrefHeight(double width) {
            double room = width > 0 ? width : getListView().getWidth();
            content.setPrefWidth(room);
            return content.prefHeight(room);
        }
    }
}
