package ghostlight.ui.slots;

import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.language.Redactions;
import ghostlight.model.Analysis;
import ghostlight.model.Correction;
import ghostlight.model.Excerpts;
import ghostlight.ui.lists.Summary;
import ghostlight.ui.lists.SummaryCell;
import ghostlight.ui.shared.Theme;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A person's corrections, latest first. */
final class CorrectionList extends VBox {
    private static final int QUOTED = 60;

    private final Analysis analysis;

    CorrectionList(List<Correction> corrections, Analysis analysis, Consumer<Correction> takeBack) {
        this.analysis = analysis;
        getStyleClass().addAll("column", "picker");
        getStylesheets().add(Theme.stylesheet("screens"));
        ListView<Correction> list = Widgets.withId("corrections-list", Widgets.growing(new ListView<>()));
        list.setAccessibleText(Messages.text("screen.correct.list.title"));
        list.setPlaceholder(Widgets.paragraph(Messages.text("screen.correct.list.none"), "muted"));
        list.setCellFactory(view -> new SummaryCell<>(this::summaryOf));
        list.getStyleClass().add("summary-list");
        corrections.forEach(correction -> list.getItems().add(0, correction));
        list.getSelectionModel().selectFirst();
        Button button = Widgets.button(Messages.text("screen.correct.takeBack"), Feather.ROTATE_CCW, () -> {
            takeBack.accept(list.getItems().remove(list.getSelectionModel().getSelectedIndex()));
            list.getSelectionModel().selectFirst();
        });
        button.disableProperty()
                .bind(list.getSelectionModel().selectedItemProperty().isNull());
        getChildren().addAll(list, Widgets.withId("corrections-take-back", button));
    }

    private Summary summaryOf(Correction correction) {
        String name = Objects.toString(correction.name(), "");
        String first = quote(correction, 0);
        return switch (correction.kind()) {
            case LINK ->
                new Summary(Messages.text("screen.corrected.link"), quote(correction, 1) + " → " + first, null);
            case UNLINK ->
                new Summary(Messages.text("screen.corrected.unlink"), first + " / " + quote(correction, 1), null);
            case MERGE ->
                new Summary(Messages.text("screen.corrected.merge"), first + " + " + quote(correction, 1), null);
            case SPLIT -> new Summary(Messages.text("screen.corrected.split", name), first, null);
            case RENAME -> new Summary(Messages.text("screen.corrected.rename", name), first, null);
            case MANY_VALUED -> new Summary(Messages.text("screen.correct.manyValued"), first, null);
        };
    }

    private String quote(Correction correction, int memory) {
        return analysis.findMemory(correction.memoryIds().get(memory))
                .map(found -> Excerpts.shorten(Words.line(new Redactions(analysis).textOf(found)), QUOTED))
                .orElseGet(() -> Messages.text("screen.corrected.gone"));
    }
}
