package ghostlight.ui.apply;

import ghostlight.i18n.Messages;
import ghostlight.language.Redactions;
import ghostlight.language.Secrets;
import ghostlight.model.Analysis;
import ghostlight.model.ConflictException;
import ghostlight.model.Memory;
import ghostlight.model.Place;
import ghostlight.ui.diff.Change;
import ghostlight.ui.diff.ChangeView;
import ghostlight.ui.shared.Failures;
import ghostlight.ui.shared.Widgets;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.scene.layout.VBox;

/** Each memory that the agent changed, as it was reviewed and as it stands now. */
final class VersionsView extends VBox {
    private static final int MOST = 20;

    VersionsView(ConflictException conflict, Analysis analysis) {
        setId("versions");
        getStyleClass().addAll("column", "sheet-text", "wide");
        VBox versions = Widgets.column();
        conflict.versions().stream()
                .limit(MOST)
                .forEach(both -> versions.getChildren()
                        .add(new ChangeView(
                                Change.of(both.reviewed(), both.now(), maskAt(both.place(), analysis)),
                                Widgets.label(
                                        Messages.text(both.now() == null ? "ui.changed.gone" : "ui.changed.legend"),
                                        "section-title"),
                                Widgets.spacer(),
                                Widgets.label(both.place().toString(), "caption"))));
        getChildren().addAll(Widgets.paragraph(Failures.explain(conflict)), versions);
    }

    /** A version is bare text: the memory that stood in its place knows the heading or slot that marks a secret. */
    private static UnaryOperator<String> maskAt(Place place, Analysis analysis) {
        Optional<Memory> there = analysis.memories().stream()
                .filter(memory -> memory.place().equals(place))
                .findFirst();
        return text -> there.map(memory -> new Redactions(analysis).textOf(memory, text))
                .orElseGet(() -> Secrets.mask(text));
    }
}
