package ghostlight.ui.findings;

import ghostlight.i18n.Messages;
import ghostlight.model.Memory;
import ghostlight.ui.diff.Quote;
import ghostlight.ui.shared.Names;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The dated timeline of a question: the lines on its subject down a rail, with the memory itself in its turn. */
final class RelatedLines extends VBox {
    private static final int CHARACTERS = 240;

    RelatedLines(Story story, Shell shell) {
        setId("related");
        Memory asked = story.subjects().get(0);
        List<Memory> lines = Stream.concat(
                        Stream.of(asked), story.evidence().stream().limit(Story.MOST_CARDS))
                .sorted(Comparator.comparing(line ->
                        Objects.requireNonNullElse(story.timeOf(line), line.equals(asked) ? Instant.MIN : Instant.MAX)))
                .toList();
        for (Memory line : lines) {
            Node words = line.equals(asked)
                    ? Widgets.label(Messages.text("ui.question.written"), "strong")
                    : Widgets.column(
                            new Quote(line, shell.store().secrets(), story.marksIn(line), "shared", CHARACTERS),
                            Widgets.row(MemoryCard.trail(line), MemoryCard.placeLink(line, shell.navigator())));
            addStop(Names.day(story.timeOf(line)), words, line.equals(asked) ? "asked" : "related");
        }
    }

    private void addStop(String day, Node words, String style) {
        VBox rail = Widgets.styled(
                new VBox(Widgets.styled(new Region(), "dot"), Widgets.growing(Widgets.styled(new Region(), "track"))),
                "rail");
        getChildren()
                .add(Widgets.styled(
                        new HBox(
                                Widgets.label(day, "day", "muted"),
                                rail,
                                Widgets.growing(Widgets.styled(new VBox(words), "words"))),
                        "stop",
                        style));
    }
}
