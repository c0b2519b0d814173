package ghostlight.ui.lists;

import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.i18n.RuleNames;
import ghostlight.language.Redaction;
import ghostlight.model.Finding;
import ghostlight.model.Slot;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Tag;
import ghostlight.ui.shared.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionModel;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;

/** Links from one screen's detail to another screen. */
public final class Links {
    private static final int MOST_FINDINGS = 4;

    private Links() {}

    /** One that shrinks with its row. */
    public static Hyperlink to(String text, Runnable action) {
        Hyperlink link = Widgets.link(text, action);

        link.setMinWidth(0);
        return link;
    }

    public static Hyperlink toSlot(Slot slot, Shell shell) {
        return to(Words.line(slot.name()), () -> shell.navigator().showSlot(slot.id()));
    }

    public static MenuItem item(String id, String key, Runnable action) {
        MenuItem item = Widgets.menuItem(Messages.text(key), action);
        item.setId(id);
        return item;
    }

    /** Enter or a double click opens the selected row of a list or table. */
    public static <T> void onOpen(Node rows, SelectionModel<T> selection, Consumer<T> open) {
        Runnable openSelected =
                () -> Optional.ofNullable(selection.getSelectedItem()).ifPresent(open);
        rows.setOnMouseClicked(event -> {
            if (event.getClickCount() > 1 && isOnRow(event)) {
                openSelected.run();
            }
        });
        rows.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                openSelected.run();
                event.consume();
            }
        });
    }

    /** False for a click on the empty part of a list. */
    public static boolean isOnRow(MouseEvent event) {
        return Stream.iterate(event.getPickResult().getIntersectedNode(), Objects::nonNull, Node::getParent)
                .anyMatch(node -> node instanceof IndexedCell<?> cell && !cell.isEmpty());
    }

    /** A row for each of the worst few. */
    public static List<Node> toFindings(List<Finding> findings, Redaction secrets, Shell shell) {
        List<Node> rows = new ArrayList<>();
        for (Finding finding : findings.subList(0, Math.min(findings.size(), MOST_FINDINGS))) {
            Label sentence = Widgets.label(Words.line(Messages.text(secrets.apply(finding.message()))), "caption");
            Hyperlink link = Widgets.link(
                    RuleNames.ofRule(finding.rule()), () -> shell.navigator().showFinding(finding));
            link.setMinWidth(Region.USE_PREF_SIZE);
            link.setAccessibleText(link.getText() + ". " + sentence.getText());
            Label badge = finding.isQuestion()
                    ? Tag.of("ui.rule.unchecked", Feather.HELP_CIRCLE, Tag.Tone.NEUTRAL)
                            .badge()
                    : Tag.of(finding.severity()).badge();
            rows.add(Widgets.row(badge, Widgets.styled(link, "finding-link"), sentence));
        }
        if (findings.size() > MOST_FINDINGS) {
            rows.add(Widgets.label(Messages.text("picture.crowd.more", findings.size() - MOST_FINDINGS), "caption"));
        }
        return rows;
    }
}
