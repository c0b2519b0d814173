package ghostlight.ui.queries;

import ghostlight.i18n.Messages;
import ghostlight.model.Mention;
import ghostlight.model.Query;
import ghostlight.model.Recall;
import ghostlight.model.Span;
import ghostlight.model.Turn;
import ghostlight.ui.diff.MarkedText;
import ghostlight.ui.lists.Links;
import ghostlight.ui.shared.Names;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Tag;
import ghostlight.ui.shared.Widgets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One turn, with old values highlighted, their distance from the query, and what was recalled for it. */
final class TurnView extends VBox {
    private static final int ROOM_FOR_QUERY_AND_ANSWER = 1500;
    private static final int ROOM_FOR_OTHERS = 400;

    TurnView(Turn turn, Exchange exchange, Shell shell) {
        Query query = exchange.query();
        boolean isQuery = turn.number() == query.turn();
        boolean isAnswer = Objects.equals(turn.number(), query.answerTurn());
        List<Mention> mentions = exchange.mentionsIn(turn);
        getStyleClass().add("turn");
        if (turn.speaker() == Turn.Speaker.USER) {
            getStyleClass().add("by-user");
        }
        HBox heading = Widgets.row(
                Widgets.label(Names.of(turn.speaker()), "strong"),
                Widgets.label(Messages.text("screen.conversation.turn", turn.number()), "caption"));
        if (isQuery) {
            getStyleClass().add("the-query");
            heading.getChildren()
                    .add(Tag.of("screen.conversation.query", Feather.HELP_CIRCLE, Tag.Tone.ACCENT)
                            .badge());
        } else if (isAnswer && exchange.slot() != null) {
            heading.getChildren().add(QueryWords.answerOf(query).badge());
        }
        getChildren().add(heading);
        if (!turn.text().isBlank()) {
            List<Span> marks = mentions.stream()
                    .filter(exchange::misleads)
                    .map(Mention::span)
                    .filter(Objects::nonNull)
                    .toList();
            int room = isQuery || isAnswer || !marks.isEmpty() ? ROOM_FOR_QUERY_AND_ANSWER : ROOM_FOR_OTHERS;
            getChildren().add(new MarkedText(exchange.masked(turn.text()), marks, "stale", room));
        }
        if (!turn.recalls().stream().allMatch(Recall.NOTHING::equals)) {
            getChildren().add(new RecallsView(turn, exchange, shell));
        }
        Map<String, Node> notes = new LinkedHashMap<>();
        for (Mention mention : mentions) {
            notes.computeIfAbsent(
                    QueryWords.of(mention, exchange.valueOf(mention)),
                    words -> note(words, mention, exchange.misleads(mention), shell));
        }
        getChildren().addAll(notes.values());
    }

    private static Node note(String words, Mention mention, boolean misleads, Shell shell) {
        Label note = Widgets.paragraph(words, "mention-note", misleads ? "tone-warning" : "tone-neutral");
        note.setGraphic(new FontIcon(misleads ? Feather.ALERT_CIRCLE : Feather.INFO));
        HBox row = Widgets.row(note);
        String memoryId = mention.memoryId();
        if (memoryId != null) {
            Hyperlink link = Links.to(
                    Messages.text("screen.openMemory"), () -> shell.navigator().showMemory(memoryId));
            link.setMinWidth(USE_PREF_SIZE);
            row.getChildren().add(Widgets.styled(link, "caption"));
        }
        return row;
    }
}
