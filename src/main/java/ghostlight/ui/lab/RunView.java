package ghostlight.ui.lab;

import ghostlight.i18n.Messages;
import ghostlight.lab.Charts;
import ghostlight.lab.Run;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Tag;
import ghostlight.ui.shared.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The results of one run. */
final class RunView extends VBox {
    private static final int QUERIES_AT_A_TIME = 20;

    private final Shell shell;
    private String runId = "";
    private int queriesShown;

    RunView(Shell shell) {
        this.shell = shell;
        setId("lab-run");
        getStyleClass().add("page");
    }

    boolean shows(Run run) {
        return run.id().equals(runId);
    }

    void show(Run run) {
        queriesShown = shows(run) ? queriesShown : QUERIES_AT_A_TIME;
        runId = run.id();
        List<Node> parts = new ArrayList<>(List.of(remarks(run)));
        int queries = run.experiment().queries().size();
        IntStream.range(0, Math.min(queries, queriesShown))
                .forEach(sample -> parts.add(new ReplayView(run, sample, shell)));
        if (queries > queriesShown) {
            parts.add(Widgets.link(Messages.text("lab.moreQueries", queries - queriesShown), () -> {
                queriesShown += QUERIES_AT_A_TIME;
                show(run);
            }));
        }
        Charts.of(run).forEach(chart -> parts.add(new ChartView(chart, shell)));
        getChildren().setAll(parts);
    }

    private static Node remarks(Run run) {
        String words = run.remarks().stream().map(Messages::text).collect(Collectors.joining(" "));
        HBox row = Widgets.row(Widgets.paragraph(words, "caption"));
        if (run.recording()) {
            row.getChildren()
                    .add(
                            0,
                            Widgets.withId(
                                    "lab-recording",
                                    Tag.of("lab.recording", Feather.FILM, Tag.Tone.ACCENT)
                                            .badge()));
        }
        return row;
    }
}
