package ghostlight.ui.lab;

import ghostlight.i18n.Messages;
import ghostlight.lab.Chart;
import ghostlight.model.Message;
import ghostlight.ui.lists.Links;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** A row for each condition: its shares as bars with their confidence intervals, and the same in figures. */
final class ChartView extends VBox {
    ChartView(Chart chart, Shell shell) {
        GridPane grid = Widgets.styled(new GridPane(), "lab-chart");
        grid.add(heading(Message.of("lab.column.condition"), "lab-name"), 0, 0);
        grid.add(heading(Message.of("lab.class.right")), 1, 0);
        if (chart.hasMistakes()) {
            grid.addRow(0, heading(chart.staleName()));
        }
        chart.headings().forEach(name -> grid.addRow(0, number(heading(name, "lab-count-name"))));
        for (Chart.Row row : chart.rows()) {
            int line = grid.getRowCount();
            grid.addRow(line, name(chart, row, shell), new Gauge(row.right().interval(), "lab-right"));
            if (row.mistakes() != null) {
                grid.addRow(line, new Gauge(row.mistakes().stale().interval(), "lab-stale"));
            }
            chart.cellsOf(row)
                    .forEach(cell -> grid.addRow(line, number(Widgets.label(Messages.text(cell), "caption"))));
        }
        setId("chart-" + chart.id());
        getStyleClass().addAll("column", "panel");
        getChildren()
                .addAll(
                        Widgets.paragraph(Messages.text(chart.title()), "lab-title"),
                        Widgets.paragraph(Messages.text(chart.explanation()), "caption"),
                        grid);
    }

    /** It opens the answers that the row counts, and reads the row aloud. */
    private static Node name(Chart chart, Chart.Row row, Shell shell) {
        Hyperlink link =
                Links.to(Messages.text(row.label()), () -> PromptViewer.showAnswers(shell, row.label(), row.answers()));
        List<String> spoken = new ArrayList<>(List.of(link.getText()));
        spoken.add(Messages.text("lab.class.right") + " "
                + Messages.text(row.right().interval().asPercent()));
        if (row.mistakes() != null) {
            spoken.add(Messages.text(chart.staleName()) + " "
                    + Messages.text(row.mistakes().stale().interval().asPercent()));
        }
        for (int i = 0; i < chart.headings().size(); i++) {
            spoken.add(Messages.text(chart.headings().get(i)) + " "
                    + Messages.text(chart.cellsOf(row).get(i)));
        }
        link.setAccessibleText(String.join("; ", spoken));
        link.setWrapText(true);
        link.setMinHeight(USE_PREF_SIZE);
        return Widgets.styled(link, "lab-name");
    }

    private static Label heading(Message name, String... styles) {
        Label label = Widgets.paragraph(Messages.text(name), "caption", "strong");
        GridPane.setValignment(label, VPos.BOTTOM);
        return Widgets.styled(label, styles);
    }

    private static Label number(Label label) {
        GridPane.setHalignment(label, HPos.RIGHT);
        return Widgets.styled(label, "lab-number");
    }
}
