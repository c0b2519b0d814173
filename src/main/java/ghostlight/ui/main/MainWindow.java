package ghostlight.ui.main;

import ghostlight.app.Ghostlight;
import ghostlight.ui.commands.CommandMenuBar;
import ghostlight.ui.settings.Preferences;
import ghostlight.ui.shared.LiveStore;
import ghostlight.ui.shared.Logo;
import ghostlight.ui.shared.Notifier;
import ghostlight.ui.shared.Scrolling;
import ghostlight.ui.shared.Tasks;
import ghostlight.ui.shared.Theme;
import ghostlight.ui.shared.Widgets;
import ghostlight.ui.welcome.DropZones;
import ghostlight.ui.welcome.Opener;
import ghostlight.ui.welcome.OpeningView;
import ghostlight.ui.welcome.WelcomeView;
import java.util.Locale;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The one window: a menu bar over the welcome screen or an open store, with sheets and notices on top. */
public final class MainWindow {
    private static final PseudoClass LARGE_TEXT = PseudoClass.getPseudoClass("large-text");

    private final Toasts toasts = new Toasts();
    private final Sheets sheets = new Sheets();
    private final CommandMenuBar menuBar = new CommandMenuBar(sheets.showing());
    private final BorderPane frame = Widgets.styled(new BorderPane(), "frame");
    private final StackPane root = new StackPane();
    private final Locale systemLanguage = Locale.getDefault(Locale.Category.DISPLAY);
    private final Services services;
    private final Stage stage;
    private @Nullable Workbench workbench;

    public MainWindow(Stage stage, Ghostlight app, Tasks tasks) {
        this.stage = stage;
        services = Services.of(app, tasks, toasts, sheets, root.widthProperty());
        services.narrow().subscribe(narrow -> toasts.pseudoClassStateChanged(Sidebar.NARROW, narrow));
        frame.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                toasts.dismissAll();
            }
        });
        frame.setTop(menuBar);
        StackPane.setAlignment(toasts, Pos.BOTTOM_LEFT);
        frame.setMinSize(0, 0);
        frame.disableProperty().bind(sheets.showing());
        sheets.showing().subscribe((was, now) -> toasts.stepBack());
        Preferences preferences = services.preferences();
        Sizes sizes = new Sizes(preferences);
        Scene scene = sizes.sceneFor(root);
        root.getStylesheets().addAll(Theme.stylesheet("window"), Theme.stylesheet("diff"));
        preferences.dark.subscribe((old, dark) -> preferences.theme().applyTo(scene));
        preferences.textPercent.subscribe(percent -> {
            root.pseudoClassStateChanged(LARGE_TEXT, percent >= 150);
            preferences.theme().applyTo(scene);
        });
        scene.focusOwnerProperty().subscribe((old, owner) -> {
            if (owner != null && owner.isFocusVisible()) {
                Scrolling.bringIntoView(owner);
            }
        });
        speak();
        preferences.language.subscribe((old, now) -> Platform.runLater(this::changeLanguage));
        opener().storeProperty().subscribe((old, store) -> showStore(store));
        opener().openingProperty().subscribe((old, opening) -> showContent());
        stage.setScene(scene);
        stage.getIcons().setAll(Logo.images());
        sizes.keepFor(stage);
        showStore(null);
    }

    public Opener opener() {
        return services.opener();
    }

    public Notifier notifier() {
        return toasts;
    }

    private void speak() {
        Locale.setDefault(
                Locale.Category.DISPLAY, services.preferences().language.get().locale(systemLanguage));
        root.getChildren()
                .setAll(frame, toasts, sheets, new DropZones(root, opener(), services.choosers(), sheets.showing()));
    }

    private void changeLanguage() {
        sheets.close();
        speak();
        if (workbench == null) {
            showStore(null);
        } else {
            opener().reopen();
        }
        services.showSettings();
    }

    private void showStore(@Nullable LiveStore store) {
        toasts.dismissAll();
        if (workbench != null) {
            workbench.close();
        }
        workbench = store == null ? null : new Workbench(store, services);
        stage.setTitle(store == null ? "Ghostlight" : Sidebar.nameOf(store.session()) + " – Ghostlight");
        Menus menus = new Menus(services, stage, workbench);
        if (workbench == null) {
            menuBar.show(menus.all());
            showContent();
        } else {
            frame.setCenter(workbench);
            // Later, because a menu's own shortcut may be what changed the screen.
            workbench.currentProperty().subscribe(screen -> Platform.runLater(() -> menuBar.show(menus.all())));
            workbench.start();
        }
    }

    private void showContent() {
        Opener.Opening opening = opener().openingProperty().get();
        if (opening != null) {
            frame.setCenter(new OpeningView(opening, opener()::cancel));
        } else if (workbench != null) {
            frame.setCenter(workbench);
        } else {
            frame.setCenter(new WelcomeView(
                    services.app(),
                    opener(),
                    services.tasks(),
                    toasts,
                    services.choosers(),
                    services.connector()::ask));
        }
    }
}
