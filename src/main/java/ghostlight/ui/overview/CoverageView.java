package ghostlight.ui.overview;

import ghostlight.i18n.Messages;
import ghostlight.report.Coverage;
import ghostlight.ui.lists.Links;
import ghostlight.ui.memories.MemoryFilter;
import ghostlight.ui.queries.QueryFilter;
import ghostlight.ui.shared.Navigator;
import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.Widgets;
import ghostlight.ui.slots.SlotFilter;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Says what was checked, so that few findings are not taken for a clean store. */
final class CoverageView extends VBox {
    private final Navigator navigator;

    CoverageView(Coverage coverage, Navigator navigator) {
        this.navigator = navigator;
        getStyleClass().add("column");
        addLine(
                Feather.FILE_TEXT,
                link("screen.checked.memories", coverage.memories(), Target.MEMORIES, MemoryFilter.IN_THE_STORE),
                link(
                        "screen.checked.readAsCurrent",
                        coverage.readAsCurrent(),
                        Target.MEMORIES,
                        MemoryFilter.READ_AS_CURRENT));
        addLine(
                Feather.GIT_COMMIT,
                link("screen.checked.slots", coverage.slots(), Target.SLOTS, SlotFilter.ALL),
                link("screen.checked.changed", coverage.changed(), Target.SLOTS, SlotFilter.CHANGED));
        if (coverage.queries() == 0) {
            addLine(Feather.MESSAGE_SQUARE, link("screen.checked.noQueries", 0, Target.QUERIES, QueryFilter.ALL));
        } else {
            addLine(
                    Feather.MESSAGE_SQUARE,
                    link("screen.checked.queries", coverage.queries(), Target.QUERIES, QueryFilter.ALL),
                    link("screen.checked.aboutSlots", coverage.aboutSlots(), Target.QUERIES, QueryFilter.ABOUT_A_SLOT));
        }
        getChildren().add(Widgets.paragraph(Messages.text("screen.checked.engine", coverage.engine()), "caption"));
    }

    private void addLine(Ikon icon, Node... links) {
        getChildren()
                .add(Widgets.row(new FontIcon(icon), Widgets.growing(Widgets.styled(new FlowPane(links), "facts"))));
    }

    private Node link(String key, long count, String screen, Enum<?> filter) {
        return Links.to(Messages.text(key, count), () -> navigator.show(new Target.Filtered(screen, filter)));
    }
}
