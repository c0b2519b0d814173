package ghostlight.ui.overview;

import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.model.Survey;
import ghostlight.ui.lists.Links;
import ghostlight.ui.memories.MemoryFilter;
import ghostlight.ui.shared.Navigator;
import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.Widgets;
import java.util.Comparator;
import java.util.List;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** How much of each file that goes into every prompt gets there, and the memories that the agent never reads. */
final class LoadView extends VBox {
    private static final int MOST_FILES = 5;
    private static final double SHORTEST_BAR = 24;

    LoadView(Survey survey, Navigator navigator) {
        setId("overview-loads");
        getStyleClass().add("column");
        if (survey.loads().isEmpty()) {
            getChildren().add(Widgets.paragraph(Messages.text("screen.loads.none"), "muted"));
        }
        GridPane bars = Widgets.styled(new GridPane(), "rule-bars");
        List<Survey.Load> loads = survey.loads().stream()
                .sorted(Comparator.comparingDouble(LoadView::shareOf))
                .limit(MOST_FILES)
                .toList();
        for (Survey.Load load : loads) {
            ProgressBar bar = new ProgressBar(shareOf(load));
            // In a narrow card the bar gives way, and not the file's name.
            bar.setPrefWidth(SHORTEST_BAR);
            bar.setMaxWidth(Double.MAX_VALUE);
            bar.setAccessibleText(load.file());
            GridPane.setHgrow(bar, Priority.ALWAYS);
            // Rounded down: a file with its last line cut off is not wholly loaded.
            String amount = Messages.text("screen.loads.share", Math.floor(shareOf(load) * 100) / 100, load.size());
            bars.addRow(
                    bars.getRowCount(),
                    Widgets.styled(
                            Links.to(Words.line(load.file()), () -> navigator.show(new Target.OneFile(load.file()))),
                            "short-link"),
                    bar,
                    Widgets.label(amount, "caption"));
        }
        getChildren().add(bars);
        loads.stream()
                .findFirst()
                .ifPresent(load -> getChildren()
                        .add(Widgets.paragraph(
                                Messages.text("screen.total", Words.line(load.file()), load.limit()), "caption")));
        if (!survey.unloaded().isEmpty()) {
            Target unloaded = new Target.Filtered(Target.MEMORIES, MemoryFilter.NOT_LOADED);
            Hyperlink link = Links.to(
                    Messages.text("screen.loads.unread", survey.unloaded().size()), () -> navigator.show(unloaded));
            link.setGraphic(new FontIcon(Feather.EYE_OFF));
            getChildren().add(Widgets.withId("overview-unloaded", link));
        }
    }

    private static double shareOf(Survey.Load load) {
        return load.size() == 0 ? 1 : (double) load.loaded() / load.size();
    }
}
