package ghostlight.ui.queries;

import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.model.Analysis;
import ghostlight.model.Memory;
import ghostlight.model.Mention;
import ghostlight.model.Recall;
import ghostlight.model.Span;
import ghostlight.model.Turn;
import ghostlight.ui.diff.MarkedText;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javafx.scene.layout.VBox;

/** The memory that the host put before the model at one turn, cut down to where an old value stands in it. */
final class RecallsView extends VBox {
    private record Passage(String source, String text, List<Span> marks) {}

    private static final int LISTED = 4;
    private static final int ROOM = 220;

    RecallsView(Turn turn, Exchange exchange, Shell shell) {
        getStyleClass().add("recalls");
        List<String> oldValues = exchange.mentionsIn(turn).stream()
                .filter(mention -> exchange.misleads(mention) && mention.recalled())
                .map(Mention::value)
                .distinct()
                .toList();
        Analysis analysis = shell.store().audit().analysis();
        List<Passage> passages = turn.recalls().stream()
                .map(recall -> passageOf(recall, analysis, oldValues))
                .sorted(Comparator.comparing(passage -> passage.marks.isEmpty()))
                .toList();
        String source = "";
        for (Passage passage : passages.subList(0, Math.min(LISTED, passages.size()))) {
            if (!passage.source.equals(source)) {
                source = passage.source;
                getChildren().add(Widgets.label(source, "caption"));
            }
            if (!passage.text.isBlank()) {
                // Line breaks become spaces one for one, so the marks still fit.
                String line = exchange.masked(passage.text).replace('\n', ' ');
                getChildren().add(new MarkedText(line, passage.marks, "stale", ROOM));
            }
        }
        if (passages.size() > LISTED) {
            getChildren().add(Widgets.label(Messages.text("picture.crowd.more", passages.size() - LISTED), "caption"));
        }
    }

    private static Passage passageOf(Recall recall, Analysis analysis, List<String> oldValues) {
        Optional<Memory> memory = Optional.ofNullable(recall.memoryId()).flatMap(analysis::findMemory);
        String text = recall.text().isEmpty() ? memory.map(Memory::text).orElse("") : recall.text();
        String source = memory.map(found -> found.place().toString())
                .or(() -> Optional.ofNullable(recall.file()).map(Words::fileName))
                .or(() -> Optional.ofNullable(recall.memoryId()))
                .orElseGet(() -> Messages.text("screen.recall.unnamed"));
        List<Span> marks = oldValues.stream()
                .flatMap(value -> Pattern.compile(value, Pattern.LITERAL | Pattern.CASE_INSENSITIVE)
                        .matcher(text)
                        .results())
                .map(match -> new Span(match.start(), match.end()))
                .toList();
        return new Passage(
                Messages.text(recall.automatic() ? "screen.recall.loaded" : "screen.recall.fetched", source),
                text,
                marks);
    }
}
