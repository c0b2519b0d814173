package ghostlight.ui.spotcheck;

import ghostlight.ui.lists.CardGrid;
import ghostlight.ui.lists.LazyScreen;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.Theme;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import java.util.Random;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** How accurate the store is: a random sample for a person to judge, beside what has never been checked. */
public final class SpotCheckScreen extends LazyScreen<Node> {
    public SpotCheckScreen(Shell shell) {
        super(Target.SPOT_CHECK, "screen.spot", Feather.CROSSHAIR, () -> viewOf(shell));
    }

    @Override
    public void reveal(Target target) {
        node().applyCss();
        // Whichever of the two is showing takes the keyboard.
        List.of("#spot-start", "#spot-card").forEach(id -> node().lookup(id).requestFocus());
    }

    private static Node viewOf(Shell shell) {
        Node columns = new CardGrid(
                28,
                List.of(
                        CardGrid.card(
                                "screen.spot",
                                Widgets.growing(new SpotCheckView(new SpotCheck(shell, new Random()), shell))),
                        CardGrid.card("screen.plot", new AccuracyView(shell))));
        ScrollPane page = Widgets.scrolling(Widgets.styled(new VBox(columns), "page"));
        page.getStylesheets().add(Theme.stylesheet("screens"));
        return page;
    }
}
