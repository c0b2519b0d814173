package ghostlight.ui.queries;

import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.language.Redaction;
import ghostlight.model.Diagnosis;
import ghostlight.model.Query;
import ghostlight.model.Slot;
import ghostlight.ui.lists.Links;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.Widgets;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** What the audit made of a query: its slot, its view, its answer and the findings that follow. */
final class QueryHeader extends VBox {
    QueryHeader(Exchange exchange, Shell shell) {
        getStyleClass().addAll("column", "detail-header");
        Query query = exchange.query();
        getChildren().add(Widgets.label(Words.line(exchange.masked(query.text())), "detail-title"));
        Slot slot = exchange.slot();
        if (slot == null) {
            getChildren().add(Widgets.paragraph(Messages.text("screen.queries.noSlot"), "muted"));
            return;
        }
        FlowPane facts = Widgets.styled(
                new FlowPane(
                        QueryWords.answerOf(query).badge(),
                        fact("picture.table.slot", Widgets.styled(Links.toSlot(slot, shell), "short-link")),
                        fact("screen.queries.view", Widgets.label(QueryWords.of(query.view())))),
                "facts");
        if (exchange.replayable()) {
            facts.getChildren()
                    .add(Widgets.withId(
                            "query-replay",
                            Widgets.link(
                                    Messages.text("lab.replayThis"),
                                    () -> shell.navigator().show(new Target.ReplayOf(query)))));
        }
        getChildren().add(facts);
        Optional.ofNullable(exchange.diagnosis())
                .ifPresent(diagnosis -> getChildren().add(causeOf(diagnosis, exchange.secrets(), shell)));
        getChildren().addAll(Links.toFindings(exchange.findings(), exchange.secrets(), shell));
    }

    private static Node causeOf(Diagnosis diagnosis, Redaction secrets, Shell shell) {
        HBox cause = Widgets.row(Widgets.withId(
                "query-cause", Widgets.paragraph(Messages.text(secrets.apply(diagnosis.explanation())))));
        diagnosis.right().stream().findFirst().ifPresent(id -> {
            Hyperlink right = Widgets.link(
                    Messages.text("screen.queries.rightMemory"),
                    () -> shell.navigator().showMemory(id));
            right.setMinWidth(USE_PREF_SIZE);
            cause.getChildren().add(right);
        });
        return cause;
    }

    private static Node fact(String nameKey, Node value) {
        return Widgets.row(Widgets.label(Messages.text(nameKey), "muted"), value);
    }
}
