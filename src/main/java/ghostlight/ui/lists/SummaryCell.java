package ghostlight.ui.lists;

import ghostlight.ui.shared.Tag;
import ghostlight.ui.shared.Widgets;
import java.util.function.Function;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A recycled row of two lines. */
public final class SummaryCell<T> extends ListCell<T> {
    private final Function<T, Summary> summaryOf;
    private final Label title = Widgets.label("", "summary-title");
    private final Label detail = Widgets.label("", "caption");
    private final Label badge = new Label();
    private final VBox content = Widgets.styled(new VBox(title, Widgets.row(badge, detail)), "summary");

    public SummaryCell(Function<T, Summary> summaryOf) {
        this.summaryOf = summaryOf;
        setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable T item, boolean empty) {
        super.updateItem(item, empty);
        if (item == null) {
            setGraphic(null);
            setAccessibleText(null);
            return;
        }
        Summary summary = summaryOf.apply(item);
        Tag tag = summary.tag();
        title.setText(summary.title());
        detail.setText(summary.detail());
        Widgets.setShown(badge, tag != null);
        if (tag != null) {
            tag.showOn(badge);
        }
        setGraphic(content);
        setAccessibleText(String.join(". ", summary.title(), tag == null ? "" : tag.words(), summary.detail()));
    }
}
