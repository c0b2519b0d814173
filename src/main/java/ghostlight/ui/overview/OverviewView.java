package ghostlight.ui.overview;

import static ghostlight.ui.lists.CardGrid.card;

import atlantafx.base.theme.Styles;
import ghostlight.i18n.Messages;
import ghostlight.model.Severity;
import ghostlight.report.Coverage;
import ghostlight.report.Health;
import ghostlight.ui.lists.CardGrid;
import ghostlight.ui.queries.QueryFilter;
import ghostlight.ui.shared.FindingFilter;
import ghostlight.ui.shared.Navigator;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Tag;
import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.Theme;
import ghostlight.ui.shared.Widgets;
import ghostlight.ui.slots.SlotFilter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The overview's page. Every number on it leads to what it counts. */
final class OverviewView extends ScrollPane {
    private final Navigator navigator;
    private final Node exports;
    private final VBox page = Widgets.styled(new VBox(), "page", "overview");
    private final TrendChart trend;

    OverviewView(Shell shell) {
        navigator = shell.navigator();
        trend = new TrendChart(navigator);
        exports = new Exports(shell).menu();
        setContent(page);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        getStylesheets().add(Theme.stylesheet("screens"));
        OverviewModel model = new OverviewModel(shell);
        model.trend.subscribe(trend::show);
        // A change listener would first compare the old risks with the new, slot by slot.
        Runnable update = () -> Optional.ofNullable(model.figures.get()).ifPresent(this::show);
        model.figures.subscribe(update);
        update.run();
    }

    private void show(OverviewModel.Figures figures) {
        Health health = figures.health();
        Coverage coverage = figures.coverage();
        page.getChildren()
                .setAll(
                        headline(health, coverage),
                        new CardGrid(8.5, tiles(health, coverage)),
                        new CardGrid(
                                26,
                                List.of(
                                        card("screen.riskiest", new RiskList(health.risks(), navigator)),
                                        card("screen.trend", Widgets.growing(trend)),
                                        card("screen.byRule", new RuleBars(health, navigator)),
                                        card("screen.loads", new LoadView(figures.survey(), navigator)),
                                        card("screen.checked", new CoverageView(coverage, navigator)),
                                        card(
                                                "screen.news",
                                                new NewsView(figures.since(), figures.newFindings(), navigator)))));
        if (!coverage.notices().isEmpty()) {
            page.getChildren().add(card("screen.notices", new NoticeList(coverage.notices())));
        }
    }

    private Node headline(Health health, Coverage coverage) {
        VBox words = Widgets.growing(Widgets.styled(
                new VBox(
                        Widgets.withId("overview-headline", Widgets.paragraph(health.headline(), "page-title")),
                        Widgets.paragraph(Messages.text("screen.headline.caveat"), "muted")),
                "headline"));
        if (!coverage.notices().isEmpty()) {
            Hyperlink notices = Widgets.link(
                    Messages.text("screen.notices.count", coverage.notices().size()), () -> setVvalue(1));
            notices.setGraphic(new FontIcon(Feather.ALERT_TRIANGLE));
            words.getChildren().add(notices);
        }
        HBox headline = Widgets.row(words, exports);
        if (health.findings() > 0) {
            Runnable review = () -> navigator.showFindings(FindingFilter.ALL);
            headline.getChildren()
                    .add(Widgets.withId(
                            "overview-review",
                            Widgets.button(
                                    Messages.text("screen.review"), Feather.ARROW_RIGHT, review, Styles.ACCENT)));
        }
        return headline;
    }

    private List<Node> tiles(Health health, Coverage coverage) {
        return List.of(
                severityTile(health, Severity.HIGH, "screen.tile.high"),
                severityTile(health, Severity.MEDIUM, "screen.tile.medium"),
                severityTile(health, Severity.LOW, "screen.tile.low"),
                tile(
                        "questions",
                        health.questions(),
                        Tag.of("screen.tile.questions", Feather.HELP_CIRCLE, Tag.Tone.ACCENT),
                        new Target.Whole(Target.QUESTIONS)),
                tile(
                        "haunted",
                        coverage.haunted(),
                        Tag.of("screen.tile.haunted", Feather.GIT_COMMIT, Tag.Tone.WARNING),
                        new Target.Filtered(Target.SLOTS, SlotFilter.HAUNTED)),
                staleAnswersTile(coverage));
    }

    private Node severityTile(Health health, Severity severity, String nameKey) {
        Tag look = Tag.of(severity);
        return tile(
                severity.name().toLowerCase(Locale.ROOT),
                health.findings(severity),
                Tag.of(nameKey, look.icon(), look.tone()),
                new Target.SomeFindings(FindingFilter.ALL.withSeverity(severity)));
    }

    /** Without queries nothing was measured, which is not the same as none. */
    private Node staleAnswersTile(Coverage coverage) {
        Tag tag = Tag.of("screen.tile.staleAnswers", Feather.MESSAGE_SQUARE, Tag.Tone.DANGER);
        Tile tile = tile(
                "stale-answers",
                coverage.staleAnswers(),
                tag,
                new Target.Filtered(Target.QUERIES, QueryFilter.STALE_ANSWERS));
        if (coverage.queries() == 0) {
            tile.showAsUnchecked();
        }
        return tile;
    }

    private Tile tile(String name, long count, Tag tag, Target target) {
        return Widgets.withId("tile-" + name, new Tile(count, tag, () -> navigator.show(target)));
    }
}
