package ghostlight.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.kordamp.ikonli.javafx.FontIcon;

/** Walks through every screen of the demo, so a new screen is held to the same standard. */
class AccessibilityTest extends AppTest {
    private static final double TEXT_CONTRAST = 4.5;
    private static final double ICON_CONTRAST = 3;

    private final Set<String> faults = new TreeSet<>();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyControlHasANameAndAllTextHasContrast(boolean dark) {
        launchWith(Map.of("window.dark", Boolean.toString(dark)));
        inspect("welcome");
        click("#demo");
        click("#inbox-filters");
        click("#edit");
        awaitNode("#edit-save");
        inspect("edit");
        click("#edit-cancel");
        click("#approve");
        click("#apply");
        awaitNode("#patch");
        inspect("apply");
        click("#sheet-confirm");
        awaitNode("#tour-reset");
        for (String screen : screens()) {
            visit(screen);
            inspect(screen);
        }
        click("#settings");
        inspect("settings");

        assertThat(faults).isEmpty();
    }

    @Test
    void tabReachesEveryControlOfTheInboxAndShowsWhereItIs() {
        launch();
        click("#demo");
        awaitNode("#approve");
        Set<String> reached = new HashSet<>();

        for (int i = 0; i < 60 && !reached.contains("inbox"); i++) {
            type(KeyCode.TAB);
            Node owner = onFx(() -> stage.getScene().getFocusOwner());
            reached.add(owner.getId());
            if (owner instanceof ButtonBase button) {
                assertThat(onFx(() -> {
                            button.applyCss();
                            return button.getBorder();
                        }))
                        .as("the focus ring of %s", button)
                        .isNotNull();
            }
        }

        assertThat(reached)
                .contains(
                        "approve",
                        "edit",
                        "reject",
                        "snooze",
                        "go-history",
                        "settings",
                        "inbox-search",
                        "inbox-filters",
                        "inbox",
                        "tour-next");
    }

    @Test
    void atTwiceTheTextSizeTheButtonsStayInA1280By720Window() {
        launchWith(Map.of("window.textPercent", "200"));
        interact(window.opener()::openDemo);
        awaitNode("#approve");

        for (String selector : List.of("#approve", "#reject", "#snooze", ".foot-bar", "#tour-next", "#inbox")) {
            Node node = awaitNode(selector);
            Bounds place = onFx(() -> node.localToScene(node.getLayoutBounds()));
            assertThat(new BoundingBox(0, 0, 1281, 721).contains(place))
                    .as("%s at %s", selector, place)
                    .isTrue();
        }
    }

    private void inspect(String where) {
        interact(() -> visibleNodes().filter(node -> !node.isDisabled()).forEach(node -> {
            if (node instanceof Text text
                    && !text.getText().isBlank()
                    && text.getFill() instanceof Color colour
                    && colour.getOpacity() > 0) {
                double ratio = Contrast.of(text);
                if (ratio < (text instanceof FontIcon ? ICON_CONTRAST : TEXT_CONTRAST)) {
                    faults.add("%s: contrast %.1f of %s".formatted(where, ratio, text.getParent()));
                }
            } else if (node.isFocusTraversable() && !isNamed(node)) {
                faults.add(where + ": no name on " + node);
            }
        }));
    }

    private static boolean isNamed(Node node) {
        return (node.getAccessibleText() != null && !node.getAccessibleText().isBlank())
                || (node instanceof Labeled labeled
                        && labeled.getText() != null
                        && !labeled.getText().isBlank())
                || node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) != null;
    }
}
