package ghostlight.ui.commands;

import ghostlight.i18n.Messages;
import ghostlight.model.Keys;
import ghostlight.ui.lists.Links;
import ghostlight.ui.shared.Command;
import ghostlight.ui.shared.Widgets;
import java.util.Comparator;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Finds a command by a few letters of its name. */
public final class CommandPalette extends VBox {
    private final TextField field = Widgets.searchField(Messages.text("ui.palette.prompt"));
    private final ListView<Command> list = new ListView<>();
    private final Runnable close;

    public CommandPalette(List<Command> commands, Runnable close) {
        this.close = close;
        setId("palette");
        list.setCellFactory(view -> new CommandCell());
        list.setFocusTraversable(false);
        list.setAccessibleText(Messages.text("ui.command.palette"));
        list.setPlaceholder(Widgets.label(Messages.text("ui.palette.nothing"), "muted"));
        list.setOnMouseClicked(event -> {
            if (Links.isOnRow(event)) {
                runSelected();
            }
        });
        field.textProperty().subscribe(typed -> {
            list.getItems().setAll(matching(commands, typed));
            select(0);
        });
        addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        getChildren().addAll(field, Widgets.growing(list));
    }

    public TextField field() {
        return field;
    }

    /** The enabled commands whose names hold every typed word; those that begin with the first come first. */
    static List<Command> matching(List<Command> commands, String typed) {
        List<String> words = List.of(Keys.fold(typed).split(" ", -1));
        return commands.stream()
                .filter(command -> command.enabled().getValue())
                .filter(command -> words.stream().allMatch(Keys.fold(command.name())::contains))
                .sorted(Comparator.comparing(
                        command -> !Keys.fold(command.name()).startsWith(words.get(0))))
                .toList();
    }

    private void onKey(KeyEvent event) {
        switch (event.getCode()) {
            case DOWN -> select(list.getSelectionModel().getSelectedIndex() + 1);
            case UP -> select(list.getSelectionModel().getSelectedIndex() - 1);
            case ENTER -> runSelected();
            case ESCAPE -> close.run();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void select(int index) {
        if (index >= 0 && index < list.getItems().size()) {
            list.getSelectionModel().select(index);
            list.scrollTo(Math.max(0, index - 4));
        }
    }

    private void runSelected() {
        Command command = list.getSelectionModel().getSelectedItem();
        if (command != null) {
            close.run();
            command.action().run();
        }
    }

    private static final class CommandCell extends ListCell<Command> {
        private final Label name = Widgets.label("");
        private final Label keys = Widgets.label("", "caption");
        private final HBox row = Widgets.row(name, Widgets.spacer(), keys);

        CommandCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Command command, boolean empty) {
            super.updateItem(command, empty);
            setGraphic(command == null ? null : row);
            if (command != null) {
                name.setText(command.name());
                keys.setText(command.keysText());
                setAccessibleText(command.name());
            }
        }
    }
}
