package ghostlight.ui.main;

import ghostlight.app.Session;
import ghostlight.i18n.Messages;
import ghostlight.model.Audit;
import ghostlight.model.Decision;
import ghostlight.ui.findings.InboxScreen;
import ghostlight.ui.shared.Latest;
import ghostlight.ui.shared.LiveStore;
import ghostlight.ui.shared.Logo;
import ghostlight.ui.shared.Navigator;
import ghostlight.ui.shared.Screen;
import ghostlight.ui.shared.Widgets;
import ghostlight.ui.welcome.StoreNames;
import java.util.List;
import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The store's name, and a button for each screen. In a narrow window only the icons stay. */
final class Sidebar extends VBox {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
    static final PseudoClass NARROW = PseudoClass.getPseudoClass("narrow");

    private final ObservableValue<Boolean> narrow;

    Sidebar(
            List<List<Screen>> groups,
            ObservableValue<Screen> current,
            Navigator navigator,
            LiveStore store,
            Services services) {
        getStyleClass().addAll("sidebar", "stage");
        setMinHeight(0);
        // The window outlives the store, and its listeners would keep every store that was ever open in memory.
        narrow = services.narrow().when(sceneProperty().isNotNull());
        narrow.subscribe(icons -> pseudoClassStateChanged(NARROW, icons));
        VBox entries = Widgets.styled(new VBox(), "entries");
        for (List<Screen> group : groups) {
            if (!entries.getChildren().isEmpty()) {
                entries.getChildren().add(Widgets.styled(new Region(), "divide"));
            }
            for (Screen screen : group) {
                Button entry = entry(
                        screen.title(),
                        screen.icon(),
                        countOf(screen, store, new Latest(services.tasks(), services.notifier())),
                        () -> navigator.showScreen(screen.id()));
                current.subscribe(shown -> entry.pseudoClassStateChanged(CURRENT, shown.equals(screen)));
                entries.getChildren().add(Widgets.withId("go-" + screen.id(), entry));
            }
        }
        entries.getChildren()
                .addAll(
                        Widgets.spacer(),
                        Widgets.withId(
                                "settings",
                                entry(
                                        Messages.text("ui.settings.title"),
                                        Feather.SETTINGS,
                                        new Label(),
                                        services::showSettings)),
                        Widgets.withId(
                                "close-store",
                                entry(
                                        Messages.text("ui.command.close"),
                                        Feather.LOG_OUT,
                                        new Label(),
                                        services.opener()::close)));
        ScrollPane scroll = Widgets.growing(Widgets.scrolling(entries));
        scroll.setFitToHeight(true);
        getChildren().addAll(header(store.session()), scroll);
    }

    static String nameOf(Session session) {
        return session.isDemo()
                ? Messages.text("ui.demo.name")
                : StoreNames.of(session.info().location());
    }

    private HBox header(Session session) {
        Label name = Widgets.label(nameOf(session), "strong");
        name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        name.setTooltip(new Tooltip(
                session.info().server() == null
                        ? StoreNames.shortPath(session.info().location())
                        : session.info().address()));
        VBox words = new VBox(name, Widgets.label(Messages.text(session.info().kindName()), "kind"));
        narrow.subscribe(icons -> Widgets.setShown(words, !icons));
        return Widgets.styled(Widgets.row(Logo.view(32), words), "store-name");
    }

    private static Label countOf(Screen screen, LiveStore store, Latest counting) {
        Label count = Widgets.label("", "count");
        if (screen instanceof InboxScreen inbox) {
            Runnable update = () -> {
                Audit audit = store.audit();
                Map<String, Decision> decisions = store.decisions();
                counting.run(
                        progress -> inbox.queue().waiting(audit, decisions),
                        waiting -> count.setText(waiting == 0 ? "" : Messages.text("screen.number", waiting)));
            };
            store.auditProperty().subscribe(update);
            store.decisionsProperty().subscribe(update);
            update.run();
        }
        return count;
    }

    private Button entry(String name, Ikon icon, Label count, Runnable action) {
        Label label = Widgets.label(name);
        count.setMinWidth(USE_PREF_SIZE);
        HBox words = Widgets.growing(Widgets.row(label, Widgets.spacer(), count));
        Button entry = Widgets.button("", null, action, "entry");
        entry.setGraphic(Widgets.row(new FontIcon(icon), words));
        entry.setMinWidth(0);
        entry.setMaxWidth(Double.MAX_VALUE);
        entry.accessibleTextProperty().bind(count.textProperty().map(number -> (name + " " + number).strip()));
        narrow.subscribe(icons -> {
            Widgets.setShown(words, !icons);
            entry.setTooltip(icons ? new Tooltip(name) : null);
        });
        return entry;
    }
}
