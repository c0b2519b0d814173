package ghostlight.ui.shared;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The small parts that every screen uses. Text is in the user's language already. */
public final class Widgets {
    private Widgets() {}

    /** One line, cut short where it does not fit. */
    public static Label label(String text, String... styles) {
        return styled(new Label(text), styles);
    }

    /** Wraps, and is never cut short. */
    public static Label paragraph(String text, String... styles) {
        Label label = label(text, styles);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Button button(String text, @Nullable Ikon icon, Runnable action, String... styles) {
        Button button = styled(new Button(text, icon == null ? null : new FontIcon(icon)), styles);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** A button that shows the keys which also press it. */
    public static Button keyed(String name, Ikon icon, String keys, Runnable action) {
        Button button = button("", null, action, "keyed");
        button.setGraphic(row(new FontIcon(icon), label(name), label(keys, "key")));
        button.setAccessibleText(name);
        button.setAccessibleHelp(keys);
        return button;
    }

    public static Button iconButton(Ikon icon, String name, Runnable action) {
        return iconOnly(button("", icon, action, Styles.FLAT), name);
    }

    public static MenuButton iconMenu(Ikon icon, String name, MenuItem... items) {
        return iconOnly(styled(new MenuButton("", new FontIcon(icon), items), Styles.FLAT, Tweaks.NO_ARROW), name);
    }

    public static ToggleButton iconToggle(Ikon icon, String name) {
        return iconOnly(new ToggleButton("", new FontIcon(icon)), name);
    }

    /** {@code name} is its tooltip, and what a screen reader says. */
    private static <T extends Control> T iconOnly(T control, String name) {
        control.setTooltip(new Tooltip(name));
        control.setAccessibleText(name);
        return styled(control, Styles.BUTTON_ICON);
    }

    /** Its name is shown as it is, underscores and all. */
    public static MenuItem menuItem(String name, Runnable action) {
        MenuItem item = new MenuItem(name);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    public static Hyperlink link(String text, Runnable action) {
        Hyperlink link = new Hyperlink(text);
        link.setOnAction(event -> action.run());
        return link;
    }

    public static CustomTextField searchField(String prompt) {
        CustomTextField field = new CustomTextField();
        field.setPromptText(prompt);
        field.setAccessibleText(prompt);
        field.setLeft(new FontIcon(Feather.SEARCH));
        return field;
    }

    /** Its children are centred on one line. */
    public static HBox row(Node... children) {
        return styled(new HBox(children), "row");
    }

    public static VBox column(Node... children) {
        return styled(new VBox(children), "column");
    }

    /** A part of a page under a small heading. */
    public static VBox section(String heading, Node... children) {
        VBox section = column(label(heading, "section-title"));
        section.getChildren().addAll(children);
        return section;
    }

    /** Pushes what follows it in a row to the far end. */
    public static Region spacer() {
        return growing(new Region());
    }

    /** The node takes the spare room of its row or column. */
    public static <T extends Node> T growing(T node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    /** The label takes the spare room of its row, and is the first to be cut short. */
    public static Label filling(Label label) {
        label.setMinWidth(0);
        label.setPrefWidth(0);
        label.setMaxWidth(Double.MAX_VALUE);
        return growing(label);
    }

    /** Scrolls up and down only. */
    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return pane;
    }

    public static <T extends Node> T styled(T node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    public static <T extends Node> T withId(String id, T node) {
        node.setId(id);
        return node;
    }

    /** A hidden node also gives up its room. */
    public static void setShown(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** A text area takes Tab as a character, and moves on only for Ctrl+Tab. */
    public static void leaveOnTab(TextArea field) {
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB && !event.isControlDown() && !event.isShiftDown()) {
                event.consume();
                field.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, true, false, false));
            }
        });
    }

    public static void copyToClipboard(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }
}
