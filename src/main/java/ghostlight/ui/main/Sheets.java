package ghostlight.ui.main;

import atlantafx.base.theme.Styles;
import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Dialogs;
import ghostlight.ui.shared.SnugScroll;
import ghostlight.ui.shared.Widgets;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;

/** Dialogs that lie over the window, so that they share its theme and never get lost behind it. */
final class Sheets extends StackPane implements Dialogs {
    private static final double RING = 4;

    private final BooleanBinding showing = Bindings.isNotEmpty(getChildren());

    Sheets() {
        visibleProperty().bind(showing);
    }

    BooleanBinding showing() {
        return showing;
    }

    @Override
    public void confirm(String title, String explanation, String confirmLabel, Runnable confirmed) {
        confirm(title, Widgets.paragraph(explanation, "sheet-text"), confirmLabel, confirmed);
    }

    @Override
    public void confirm(String title, Node content, String confirmLabel, Runnable confirmed) {
        Button yes = confirmButton(confirmLabel, confirmed);
        open(sheet(title, content, cancelButton("ui.cancel"), yes), yes);
        // Enter in a field confirms, unless its form has its own use for that.
        content.lookupAll(".text-field").forEach(node -> {
            if (node instanceof TextField field && field.getOnAction() == null) {
                field.setOnAction(event -> yes.fire());
            }
        });
    }

    @Override
    public void confirmLoss(String title, String explanation, String confirmLabel, Runnable confirmed) {
        Button yes = confirmButton(confirmLabel, confirmed);
        yes.getStyleClass().setAll("button", Styles.DANGER);
        Button no = cancelButton("ui.cancel");
        open(sheet(title, Widgets.paragraph(explanation, "sheet-text"), no, yes), no);
    }

    @Override
    public void askText(String title, String label, String initial, Consumer<String> answered) {
        TextField field = Widgets.withId("sheet-field", new TextField(initial));
        Label name = Widgets.paragraph(label, "sheet-text");
        name.setLabelFor(field);
        Button yes = confirmButton(
                Messages.text("ui.ok"), () -> answered.accept(field.getText().strip()));
        yes.disableProperty().bind(field.textProperty().map(String::isBlank));
        field.setOnAction(event -> yes.fire());
        open(sheet(title, Widgets.column(name, field), cancelButton("ui.cancel"), yes), field);
        field.selectAll();
    }

    @Override
    public void show(String title, Node content) {
        Button close = cancelButton("ui.close");
        open(sheet(title, content, close), close);
    }

    @Override
    public void chooseFileToSave(String title, String suggestedName, Consumer<Path> chosen) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialFileName(suggestedName);
        String extension = suggestedName.substring(suggestedName.lastIndexOf('.') + 1);
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(extension.toUpperCase(Locale.ROOT), "*." + extension));
        Optional.ofNullable(chooser.showSaveDialog(getScene().getWindow()))
                .map(File::toPath)
                .ifPresent(chosen);
    }

    @Override
    public void chooseFiles(String title, Consumer<List<Path>> chosen) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        List<File> files = chooser.showOpenMultipleDialog(getScene().getWindow());
        if (files != null) {
            chosen.accept(files.stream().map(File::toPath).toList());
        }
    }

    @Override
    public void chooseFolder(String title, Consumer<Path> chosen) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        Optional.ofNullable(chooser.showDialog(getScene().getWindow()))
                .map(File::toPath)
                .ifPresent(chosen);
    }

    /** Lays any view over the window. Escape or a click beside it closes it. */
    void open(Region sheet, Node focused) {
        sheet.getStyleClass().add("sheet-card");
        sheet.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        sheet.setMinSize(0, 0);
        StackPane scrim = Widgets.styled(new StackPane(sheet), "scrim");
        scrim.setUserData(getScene().getFocusOwner());
        scrim.setOnMouseClicked(event -> {
            if (scrim.equals(event.getTarget())) {
                close();
            }
        });
        scrim.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                close();
                event.consume();
            }
        });
        getChildren().forEach(below -> below.setDisable(true));
        getChildren().add(scrim);
        // What a scroll pane holds is in the window only once the pane has its skin.
        scrim.applyCss();
        focused.requestFocus();
    }

    /** Also gives the keyboard back to where it was. */
    @Override
    public void close() {
        if (getChildren().isEmpty()) {
            return;
        }
        Node scrim = getChildren().remove(getChildren().size() - 1);
        if (!getChildren().isEmpty()) {
            getChildren().get(getChildren().size() - 1).setDisable(false);
        }
        if (scrim.getUserData() instanceof Node previous) {
            previous.requestFocus();
        }
    }

    private static VBox sheet(String title, Node content, Button... buttons) {
        HBox foot = Widgets.styled(Widgets.row(buttons), "sheet-buttons");
        // The scroll pane would cut off the focus rings at its edges, so it reaches a little beyond the content.
        StackPane padded = new StackPane(content);
        padded.setPadding(new Insets(RING));
        SnugScroll body = Widgets.growing(new SnugScroll(padded));
        VBox.setMargin(body, new Insets(-RING));
        return Widgets.styled(new VBox(Widgets.paragraph(title, "page-title"), body, foot), "page");
    }

    private Button confirmButton(String label, Runnable confirmed) {
        Runnable action = () -> {
            close();
            confirmed.run();
        };
        return Widgets.withId("sheet-confirm", Widgets.button(label, null, action, Styles.ACCENT));
    }

    private Button cancelButton(String labelKey) {
        return Widgets.withId("sheet-cancel", Widgets.button(Messages.text(labelKey), null, this::close));
    }
}
