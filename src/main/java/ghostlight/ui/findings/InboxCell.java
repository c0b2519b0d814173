package ghostlight.ui.findings;

import ghostlight.i18n.Messages;
import ghostlight.model.Decision;
import ghostlight.model.Finding;
import ghostlight.ui.findings.Row.Item;
import ghostlight.ui.shared.OpenStore;
import ghostlight.ui.shared.Tag;
import ghostlight.ui.shared.Widgets;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A recycled row: its nodes are built once, and only filled afterwards. */
final class InboxCell extends ListCell<Row> {
    private static final PseudoClass HEADING = PseudoClass.getPseudoClass("heading");

    private final OpenStore store;
    private final Label badge = new Label();
    private final Label fresh = Widgets.label(Messages.text("ui.since.new"), "badge", "tone-accent", "new-finding");
    private final Label rule = Widgets.label("", "caption");
    private final Label place = Widgets.label("", "caption", "place");
    private final Label sentence = Widgets.label("", "inbox-sentence");
    private final VBox content =
            Widgets.styled(new VBox(Widgets.row(badge, fresh, Widgets.filling(rule), place), sentence), "inbox-row");

    InboxCell(OpenStore store) {
        this.store = store;
        setPrefWidth(0);
        sentence.setWrapText(true);
        fresh.setMinWidth(USE_PREF_SIZE);
        place.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
    }

    @Override
    protected void updateItem(@Nullable Row row, boolean empty) {
        super.updateItem(row, empty);
        pseudoClassStateChanged(HEADING, row instanceof Row.Heading);
        setGraphic(row instanceof Item ? content : null);
        setText(
                row instanceof Row.Heading heading
                        ? heading.name() + "  ·  " + heading.items().size()
                        : null);
        setAccessibleText(getText());
        if (row instanceof Item item) {
            fill(item);
        }
    }

    private void fill(Item item) {
        Finding finding = item.finding();
        Decision made = store.decisions().get(item.id());
        (made == null ? Tag.of(finding.severity()) : Queue.of(finding).tagOf(made)).showOn(badge);
        Widgets.setShown(fresh, store.audit().sinceLastTime().newFindings().contains(item.id()));
        Widgets.setShown(badge, made != null || !finding.isQuestion());
        rule.setText(item.topic());
        // A rule's name is never cut short; a question's topic gives way to its place.
        rule.setMinWidth(finding.isQuestion() ? 0 : USE_PREF_SIZE);
        rule.setPrefWidth(finding.isQuestion() ? 0 : USE_COMPUTED_SIZE);
        place.setText(item.place());
        sentence.setText(item.sentence());
        setAccessibleText(String.join(
                ". ", badge.getText(), fresh.isVisible() ? fresh.getText() : "", rule.getText(), item.sentence()));
    }
}
