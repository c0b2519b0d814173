package ghostlight.ui.main;

import ghostlight.i18n.Messages;
import ghostlight.ui.apply.FootBar;
import ghostlight.ui.apply.WriteBacks;
import ghostlight.ui.shared.Command;
import ghostlight.ui.shared.LiveStore;
import ghostlight.ui.shared.Navigator;
import ghostlight.ui.shared.Screen;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import ghostlight.ui.tour.Tour;
import ghostlight.ui.tour.TourBar;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;

/** An open store: the sidebar, the screen on show, and the foot bar. */
final class Workbench extends BorderPane implements Navigator {
    private final ObjectProperty<Screen> current = new SimpleObjectProperty<>();
    private final Set<Screen> seen = new HashSet<>();
    private final ObservableList<Screen> visited = FXCollections.observableArrayList();
    private final BorderPane stage = new BorderPane();
    private final Screens screens;
    private final WriteBacks writeBacks;
    private final Sizes sizes;
    private final LiveStore store;
    private final Tour tour;
    private final Shell shell;

    Workbench(LiveStore store, Services services) {
        this.store = store;
        getStyleClass().add("workbench");
        addEventFilter(KeyEvent.KEY_PRESSED, this::runScreenCommand);
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (event.getButton() == MouseButton.BACK && !visited.isEmpty()) {
                back().action().run();
            }
        });
        sizes = new Sizes(services.preferences());
        shell = new Shell(store, this, services.tasks(), services.notifier(), services.sheets());
        writeBacks = new WriteBacks(store, shell);
        screens = new Screens(store, writeBacks, shell);
        tour = new Tour(store, writeBacks, shell);
        current.set(screens.all().get(0));
        stage.setMinSize(0, 0);
        stage.setTop(new TourBar(tour, this, services.opener()::openDemo));
        stage.setBottom(new FootBar(store, writeBacks, shell, services.choosers()::transcripts));
        setLeft(new Sidebar(screens.groups(), current, this, store, services));
        setCenter(stage);
    }

    void close() {
        screens.close();
    }

    /** Call once it is in the window. */
    void start() {
        show(new Target.Whole(current.get().id()));
        shell.runInOrder(() -> store.session().watch(() -> Platform.runLater(store::follow)), () -> {});
        if (store.session().isDemo()) {
            tour.start();
        }
    }

    @Override
    public void show(Target target) {
        screens.all().stream()
                .filter(screen -> screen.id().equals(target.screen()))
                .findFirst()
                .ifPresent(screen -> {
                    switchTo(screen);
                    screen.reveal(target);
                    focusListIn(screen.node());
                });
    }

    private void switchTo(Screen screen) {
        screens.setShowing(screen);
        Node node = screen.node();
        if (node instanceof Region region) {
            region.setMinSize(0, 0);
        }
        stage.setCenter(node);
        if (!screen.equals(current.get())) {
            visited.add(current.get());
        }
        current.set(screen);
        if (seen.add(screen)) {
            sizes.keepFor(node);
        }
    }

    /** Unless the screen has taken the keyboard itself. */
    private void focusListIn(Node screen) {
        Stream.of(".table-view", ".list-view")
                .flatMap(kind -> screen.lookupAll(kind).stream())
                .filter(Node::isFocusTraversable)
                .takeWhile(list -> !hasKeyboard(screen))
                .forEach(Node::requestFocus);
    }

    // A node that leaves the window with the keyboard in it goes on saying that its focus is within.
    private boolean hasKeyboard(Node screen) {
        return Stream.iterate(getScene().getFocusOwner(), Objects::nonNull, Node::getParent)
                .anyMatch(screen::equals);
    }

    /** Returns to the screen before, which is as the person left it. */
    Command back() {
        return Command.of(Messages.text("ui.command.back"), () -> {
                    int before = visited.size() - 1;
                    showScreen(visited.get(before).id());
                    visited.remove(before, visited.size());
                })
                .on("Alt+Left")
                .when(Bindings.isNotEmpty(visited));
    }

    // Here rather than in the screen, so that its keys also work from the sidebar and the foot bar.
    private void runScreenCommand(KeyEvent event) {
        if (event.getTarget() instanceof TextInputControl || event.getTarget() instanceof ComboBox) {
            return;
        }
        // A list would take Alt+Left for itself before the menu bar saw it.
        for (Command command : Stream.concat(current.get().commands().stream(), Stream.of(back()))
                .toList()) {
            if (command.keys() != null
                    && command.keys().match(event)
                    && command.enabled().getValue()) {
                event.consume();
                command.action().run();
            }
        }
    }

    List<Screen> screens() {
        return screens.all();
    }

    ReadOnlyObjectProperty<Screen> currentProperty() {
        return current;
    }

    WriteBacks writeBacks() {
        return writeBacks;
    }

    Shell shell() {
        return shell;
    }

    LiveStore store() {
        return store;
    }
}
