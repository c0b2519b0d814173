package ghostlight.ui.overview;

import ghostlight.i18n.Messages;
import ghostlight.model.SinceLastTime;
import ghostlight.ui.lists.Links;
import ghostlight.ui.memories.MemoryFilter;
import ghostlight.ui.shared.FindingFilter;
import ghostlight.ui.shared.Names;
import ghostlight.ui.shared.Navigator;
import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.Widgets;
import java.time.Instant;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What has happened to the store since the person last reviewed it. */
final class NewsView extends VBox {
    private final Navigator navigator;

    NewsView(SinceLastTime since, int newFindings, Navigator navigator) {
        this.navigator = navigator;
        setId("overview-news");
        getStyleClass().add("column");
        Instant reviewed = since.reviewedAt();
        if (reviewed == null) {
            getChildren().add(Widgets.paragraph(Messages.text("screen.news.first"), "muted"));
            return;
        }
        add(
                "screen.news.findings",
                newFindings,
                Feather.FLAG,
                new Target.SomeFindings(FindingFilter.ALL.withOnlyNew()));
        add(
                "screen.news.added",
                since.added().size(),
                Feather.PLUS,
                new Target.Filtered(Target.MEMORIES, MemoryFilter.ADDED));
        add(
                "screen.news.changed",
                since.changed().size(),
                Feather.EDIT_3,
                new Target.Filtered(Target.MEMORIES, MemoryFilter.CHANGED));
        add(
                "screen.news.vanished",
                since.vanished().size(),
                Feather.MINUS,
                new Target.SomeFindings(FindingFilter.ALL.withRule("vanished")));
        String key = getChildren().isEmpty() ? "screen.news.none" : "screen.news.reviewed";
        getChildren().add(Widgets.paragraph(Messages.text(key, Names.moment(reviewed)), "caption"));
    }

    private void add(String key, int count, Ikon icon, Target target) {
        if (count > 0) {
            getChildren()
                    .add(Widgets.row(
                            new FontIcon(icon), Links.to(Messages.text(key, count), () -> navigator.show(target))));
        }
    }
}
