package ghostlight.ui.lists;

import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.text.Text;

/** Lays its children out in equal columns: as many as the width allows at the present text size, in full rows. */
public final class CardGrid extends Pane {
    private static final double GAP_IN_EMS = 0.85;

    private final double narrowestInEms;
    private final Text fontProbe = new Text();

    public CardGrid(double narrowestInEms, List<Node> children) {
        this.narrowestInEms = narrowestInEms;
        fontProbe.setManaged(false);
        fontProbe.fontProperty().addListener(changed -> requestLayout());
        getChildren().addAll(children);
        getChildren().add(fontProbe);
        setMinWidth(0);
    }

    /** A framed part of a page, under its heading. */
    public static Node card(String headingKey, Node content) {
        return Widgets.styled(Widgets.section(Messages.text(headingKey), content), "overview-card");
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefHeight(double width) {
        return rows(width).stream()
                        .mapToDouble(row -> heightOf(row, width) + gap())
                        .sum()
                - gap();
    }

    @Override
    protected void layoutChildren() {
        double y = 0;
        for (List<Node> row : rows(getWidth())) {
            double width = cellWidth(row.size(), getWidth());
            double height = heightOf(row, getWidth());
            for (int i = 0; i < row.size(); i++) {
                row.get(i).resizeRelocate(snapPositionX(i * (width + gap())), snapPositionY(y), width, height);
            }
            y += height + gap();
        }
    }

    private List<List<Node>> rows(double width) {
        List<Node> cells = getManagedChildren();
        int fitting =
                (int) ((width + gap()) / (narrowestInEms * fontProbe.getFont().getSize() + gap()));
        int columns = IntStream.rangeClosed(1, fitting)
                .filter(count -> cells.size() % count == 0)
                .max()
                .orElse(1);
        return IntStream.range(0, cells.size() / columns)
                .mapToObj(row -> cells.subList(row * columns, (row + 1) * columns))
                .toList();
    }

    private double heightOf(List<Node> row, double width) {
        return snapSizeY(row.stream()
                .mapToDouble(cell -> cell.prefHeight(cellWidth(row.size(), width)))
                .max()
                .orElse(0));
    }

    private double cellWidth(int columns, double width) {
        return Math.floor((width - (columns - 1) * gap()) / columns);
    }

    private double gap() {
        return GAP_IN_EMS * fontProbe.getFont().getSize();
    }
}
