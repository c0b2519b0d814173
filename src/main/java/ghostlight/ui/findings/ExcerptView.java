package ghostlight.ui.findings;

import ghostlight.i18n.Messages;
import ghostlight.language.Redaction;
import ghostlight.model.Query;
import ghostlight.ui.diff.MarkedText;
import ghostlight.ui.shared.Forms;
import ghostlight.ui.shared.Names;
import ghostlight.ui.shared.Navigator;
import ghostlight.ui.shared.Widgets;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The question, the answer and the turns between, with the old value marked. */
final class ExcerptView extends VBox {
    private static final int TURN_CHARACTERS = 320;

    ExcerptView(Excerpt excerpt, Redaction secrets, Navigator navigator) {
        setId("excerpt");
        getStyleClass().addAll("column", "panel");
        Query query = excerpt.query();
        GridPane turns = Forms.form();
        excerpt.turns().forEach(turn -> {
            addTurn(
                    turns,
                    Names.of(turn.speaker()),
                    MarkedText.quote(secrets.apply(turn.text()), excerpt.marksIn(turn), "stale", TURN_CHARACTERS));
            if (turn.number() == query.turn() && !excerpt.recalled().isEmpty()) {
                String recalled =
                        Messages.text("ui.story.recalled", secrets.apply(String.join(" · ", excerpt.recalled())));
                addTurn(turns, "", Widgets.paragraph(recalled, "caption"));
            }
        });
        Hyperlink open = Widgets.link(
                Messages.text("screen.openConversation"),
                () -> navigator.showQuery(query.conversation(), query.turn()));
        HBox header = Widgets.row(
                Widgets.label(Names.day(query.time()), "caption"), Widgets.spacer(), Widgets.styled(open, "caption"));
        getChildren().addAll(header, turns);
    }

    private static void addTurn(GridPane turns, String speaker, Node words) {
        Label name = Widgets.label(speaker, "muted", "strong");
        name.setMinWidth(USE_PREF_SIZE);
        GridPane.setValignment(name, VPos.TOP);
        GridPane.setHgrow(words, Priority.ALWAYS);
        turns.addRow(turns.getRowCount(), name, words);
    }
}
